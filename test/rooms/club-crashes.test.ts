import { setTimeout as sleep } from 'node:timers/promises';
import { seededChance } from '@turnhall/shared/chance/chance';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openBackend } from '../support/backend.ts';
import { connectAs } from '../support/busy-games.ts';
import { startServerProcess } from '../support/server-process.ts';
import { accepted, register } from '../support/visitor.ts';

const PAIRS = 6;
const KILLS = 6;

/** A club on one server process or two. Each request is sent again, under its own id, until a server answers it. */
async function openKillableClub(size) {
  const backend = await openBackend();
  const isShared = 'DATABASE_URL' in backend.env;
  const nodes = [];
  const connections = [];
  onTestFinished(async () => {
    for (const connection of connections) connection.close();
    await Promise.all(nodes.map((node) => node.stop()));
    await backend.remove();
  });
  while (nodes.length < (isShared ? 2 : 1)) nodes.push(await startServerProcess({ env: backend.env }));

  async function enlist(name) {
    const { url } = nodes[connections.length % nodes.length];
    const connection = connectAs(url, await register(url, name));
    connections.push(connection);
    return async (request, payload) =>
      accepted(await connection.request(request, { id: connection.makeId(), ...payload }));
  }
  const organiser = await enlist('Organiser');
  const { club } = await organiser('club:create', { name: 'Friday' });
  const people = [];
  while (people.length < size) {
    const ask = await enlist(`Member ${people.length}`);
    const { member } = await ask('club:command', { club, command: { type: 'enter' } });
    people.push({ ask, member, won: 0, lost: 0 });
  }
  const read = async ({ url }, path) => (await fetch(`${url}/api${path}`)).json();
  const chance = seededChance(19);
  let kills = 0;
  async function kill() {
    await sleep(chance.below(50));
    const node = nodes[kills++ % nodes.length];
    await node.kill('SIGKILL');
    await node.restart();
  }
  return { nodes, club, organiser, people, read, kill };
}

const recordsOf = (list) => Object.fromEntries(list.map(({ member, won, lost }) => [member, [won, lost]]));

async function playOut(room, white, black, isWhiteWin) {
  await white.ask('room:command', { room, command: { type: 'sit', seat: 'white' } });
  await black.ask('room:command', { room, command: { type: 'sit', seat: 'black' } });
  const [winner, loser] = isWhiteWin ? [white, black] : [black, white];
  await loser.ask('room:command', { room, command: { type: 'resign' } });
  winner.won += 1;
  loser.lost += 1;
}

describe('across kill -9 at random moments', () => {
  test('every table is made once and every game is rated once', async () => {
    const { nodes, club, organiser, people, read, kill } = await openKillableClub(2 * PAIRS);
    const rooms = [];
    let isOver = false;
    async function playOn(white, black) {
      while (!isOver) {
        const teams = { white: [white.member], black: [black.member] };
        const { room } = await organiser('club:command', {
          club,
          command: { type: 'table', game: 'chess', teams },
        });
        await playOut(room, white, black, rooms.length % 3);
        rooms.push(room);
      }
    }
    const playing = Array.from({ length: PAIRS }, (_, pair) =>
      playOn(people[2 * pair], people[2 * pair + 1]),
    );
    for (let kills = 0; kills < KILLS; kills++) {
      const goal = rooms.length + PAIRS;
      await expect.poll(() => rooms.length).toBeGreaterThan(goal);
      await kill();
    }
    isOver = true;
    await Promise.all(playing);

    const stateOf = async () => (await read(nodes[0], `/clubs/${club}`)).state;
    await expect.poll(stateOf).toMatchObject({ results: { chess: rooms.length } });
    expect((await stateOf()).tables).toEqual({});
    const ladders = await Promise.all(nodes.map((node) => read(node, `/clubs/${club}/ladder`)));
    expect(recordsOf(ladders[0].rows)).toEqual(recordsOf(people));
    await nodes[0].restart();
    expect(await read(nodes[0], `/clubs/${club}/ladder`)).toEqual(ladders.at(-1));
  });

  test('every game of a tournament is made once and counted once', async () => {
    const { nodes, club, organiser, people, read, kill } = await openKillableClub(2 * PAIRS);
    const plans = { swiss: { rounds: 5 }, 'round-robin': {}, knockout: {}, arena: {} };
    const codes = {};
    for (const [format, plan] of Object.entries(plans)) {
      const { tournament } = await organiser('tournament:create', {
        club,
        game: 'chess',
        format,
        breakSeconds: 0,
        ...plan,
      });
      await organiser('tournament:command', {
        tournament,
        command: { type: 'enter', members: people.map(({ member }) => member) },
      });
      codes[format] = tournament;
    }
    const played = new Map();
    const personOf = (member) => people.find((each) => each.member === member);
    let ended = 0;
    async function runThrough([format, tournament]) {
      await organiser('tournament:command', { tournament, command: { type: 'start' } });
      for (let state = {}; state.status !== 'ended'; await sleep(30)) {
        ({ state } = await organiser('tournament:join', { tournament }));
        const games = Object.values(state.games);
        if (format === 'arena' && games.length >= 40)
          await organiser('tournament:command', { tournament, command: { type: 'finish' } });
        await Promise.all(
          games
            .filter(({ room }) => !played.has(room))
            .map(({ room, first, second }) => {
              played.set(room, played.size % 3 ? '1-0' : '0-1');
              return playOut(room, personOf(first), personOf(second), played.get(room) === '1-0');
            }),
        );
      }
      ended += 1;
    }
    const running = Promise.all(Object.entries(codes).map(runThrough));
    let kills = 0;
    for (; ended < 4; kills++) {
      const goal = played.size + PAIRS;
      await expect.poll(() => ended === 4 || played.size > goal).toBe(true);
      await kill();
    }
    await running;
    expect(kills).toBeGreaterThanOrEqual(3);

    const gamesOf = async (code) => (await read(nodes.at(-1), `/tournaments/${code}/games`)).games;
    const all = await Promise.all(Object.values(codes).map(gamesOf));
    expect(all.slice(0, 3).map((games) => games.length)).toEqual([30, 66, 11]);
    expect(
      all
        .flat()
        .map(({ room, result }) => [room, result])
        .sort(),
    ).toEqual([...played].sort());
    const { state } = await read(nodes[0], `/clubs/${club}`);
    expect([state.tables, state.results]).toEqual([{}, { chess: played.size }]);
    expect(recordsOf((await read(nodes[0], `/clubs/${club}/ladder`)).rows)).toEqual(recordsOf(people));
  }, 400_000);
});
