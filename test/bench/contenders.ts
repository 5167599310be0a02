import { fileURLToPath } from 'node:url';
import { nanoid } from 'nanoid';
import { io } from 'socket.io-client';
import { startServerProcess } from '../support/server-process.ts';
import { accepted, register } from '../support/visitor.ts';
import { PROBED, startScript } from './measured-process.ts';

// A contender starts its server, and opens tables on it. At a table:
//   sit(onPly)    seats the next player, and returns the function by which that player moves;
//   watch(onPly)  adds a spectator;
//   check(game)   throws unless the table has come to the end of that scripted game.
// `onPly` is told how many plies that client has seen.

export function dial(url, token) {
  return io(url, { transports: ['websocket'], forceNew: true, reconnection: false, auth: { token } });
}

export const relay = {
  name: 'relay',
  start: () => startScript(fileURLToPath(new URL('relay-server.js', import.meta.url))),
  async open({ url }) {
    const room = nanoid(6);
    const sockets = [];
    let last;
    async function watch(onPly) {
      const socket = dial(url);
      sockets.push(socket);
      socket.on('moved', ({ ply, move }) => {
        last = move;
        onPly(ply + 1);
      });
      await socket.emitWithAck('join', room);
      return socket;
    }
    return {
      watch,
      async sit(onPly) {
        const socket = await watch(onPly);
        return (ply, move) => socket.emitWithAck('move', { room, ply, move });
      },
      async check({ moves }) {
        if (last !== moves.at(-1)) throw new Error('The relay did not pass the last move on.');
      },
      close: () => sockets.map((socket) => socket.close()),
    };
  },
};

/** With a clock, since keeping one is part of a real move's cost. */
const OPTIONS = { clock: { initialSeconds: 3600, incrementSeconds: 2 } };

export const turnhall = {
  name: 'Turnhall',
  start: (env) => startServerProcess({ nodeFlags: PROBED, env: { LOG_LEVEL: 'warn', ...env } }),
  async open({ url, playerUrls = [url, url] }) {
    const sockets = [];
    const seats = ['white', 'black'];
    const tokens = [];
    let room;
    async function enter(socket, onPly) {
      sockets.push(socket);
      socket.on('room:update', ({ patch }) => patch.turn > 1 && onPly(patch.turn - 1));
      accepted(await socket.emitWithAck('room:join', { room }));
    }
    return {
      get room() {
        return room;
      },
      tokens,
      askVersion: () =>
        Promise.all(sockets.map((socket) => socket.emitWithAck('room:version', { room }).then(accepted))),
      resign: () =>
        sockets[0]
          .emitWithAck('room:command', { room, id: 'resign', command: { type: 'resign' } })
          .then(accepted),
      watch: (onPly) => enter(dial(url), onPly),
      async sit(onPly) {
        const seat = seats.shift();
        tokens.push((await register(url, seat)).token);
        const socket = dial(playerUrls[tokens.length - 1], tokens.at(-1));
        const send = async (command) =>
          accepted(await socket.emitWithAck('room:command', { room, id: nanoid(16), command }));
        room ??= accepted(await socket.emitWithAck('room:create', { game: 'chess', options: OPTIONS })).room;
        await enter(socket, onPly);
        await send({ type: 'sit', seat });
        return (ply, move) => send({ type: 'act', seat, turn: ply + 1, action: { type: 'move', move } });
      },
      async check({ fens }) {
        const { state } = await (await fetch(`${url}/api/rooms/${room}`)).json();
        if (state.view.fen !== fens.at(-1)) throw new Error(`Room ${room} is at the wrong position.`);
      },
      close: () => sockets.map((socket) => socket.close()),
    };
  },
};
