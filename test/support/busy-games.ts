import { randomUUID } from 'node:crypto';
import { systemClock } from '@turnhall/server/system/timers';
import { pick, seededChance } from '@turnhall/shared/chance/chance';
import { Connection } from '@turnhall/shared/client/connection';
import { RoomClient } from '@turnhall/shared/client/room-client';
import { SOCKET_OPTIONS } from '@turnhall/shared/client/surroundings';
import { io } from 'socket.io-client';
import { accepted, register } from './visitor.ts';

export const ALL_KINDS = [
  { game: 'chess', teams: ['white', 'black'] },
  { game: 'planets', teams: ['terrestrial', 'jovian'], options: { turnSeconds: 0 } },
  { game: 'heroes', teams: ['a', 'b'], options: { turnSeconds: 0 } },
];

export function connectAs(url, identity) {
  const socket = io(url, { ...SOCKET_OPTIONS, auth: { token: identity?.token } });
  return new Connection({ socket, clock: systemClock, makeId: randomUUID });
}

/**
 * Keeps `count` games of random legal play going through the real room client, and notes each acknowledgement.
 * `think` is awaited before each action, and is given the game's index.
 */
export async function busyGames(url, count, kinds = ALL_KINDS.slice(0, 1), think = undefined) {
  const acknowledged = [];
  const progress = Array(count).fill(0);
  /** When the latest acknowledged command of each player was answered, by game and side. */
  const answeredAt = progress.map(() => [0, 0]);
  let stopping = false;

  async function playOne(index, connections, chance) {
    const { game, teams, options } = kinds[index % kinds.length];
    const { room } = accepted(await connections[0].create({ game, options }));
    const clients = connections.map((connection) => new RoomClient(connection, room));
    const send = async (client, command) => {
      const id = randomUUID();
      const { v } = accepted(await client.send(command, id));
      acknowledged.push({ room, v, id });
      progress[index] += 1;
      answeredAt[index][clients.indexOf(client)] = performance.now();
    };
    for (const [side, client] of clients.entries()) await send(client, { type: 'team', team: teams[side] });
    if (game !== 'chess') await send(clients[0], { type: 'start' });
    for (let moved = true; moved && !stopping; ) {
      moved = false;
      for (const client of clients) {
        const { turn, actions } = accepted(await client.legal());
        for (const seat of Object.keys(actions)) {
          await think?.(index);
          await send(client, { type: 'act', seat, turn, action: pick(chance, actions[seat]) });
          moved = true;
        }
      }
    }
    for (const client of clients) client.leave();
  }

  const pairs = await Promise.all(
    progress.map((_, index) => Promise.all([1, 2].map((side) => register(url, `Player ${index}.${side}`)))),
  );
  const running = pairs.map(async (identities, index) => {
    const connections = identities.map((identity) => connectAs(url, identity));
    const chance = seededChance(index);
    while (!stopping) await playOne(index, connections, chance);
    for (const connection of connections) connection.close();
  });

  return {
    acknowledged,
    /** A function that tells whether every game has since had `commands` more acknowledged. */
    mark(commands) {
      const from = [...progress];
      return () => progress.every((now, index) => now >= from[index] + commands);
    },
    /** Whether both players of a game have had a command acknowledged since then. */
    haveBothActedSince: (index, time) => answeredAt[index].every((at) => at > time),
    stop() {
      stopping = true;
      return Promise.all(running);
    },
  };
}
