// The peers, each through its own client, in the shape that ../bench/contenders.ts describes.
import { fileURLToPath } from 'node:url';
import { Client, LobbyClient } from 'boardgame.io/dist/cjs/client.js';
import { SocketIO } from 'boardgame.io/dist/cjs/multiplayer.js';
import { Client as ColyseusClient } from 'colyseus.js';
import { startScript } from '../bench/measured-process.ts';
import { chessGame } from './boardgame-game.js';

const start = (script, library) => startScript(fileURLToPath(new URL(script, import.meta.url)), [library]);

function checkPosition(name, fen, { fens }) {
  if (fen !== fens.at(-1)) throw new Error(`${name} is at ${fen}, and not at ${fens.at(-1)}.`);
}

const boardgame = (library) => ({
  name: `boardgame.io with ${library}`,
  start: () => start('boardgame-server.js', library),
  async open({ url }) {
    const lobby = new LobbyClient({ server: url });
    const { matchID } = await lobby.createMatch('chess', { numPlayers: 2 });
    const clients = [];
    function enter(onPly, seat) {
      const multiplayer = SocketIO({
        server: url,
        socketOpts: { transports: ['websocket'], forceNew: true },
      });
      const client = Client({ game: chessGame(library), multiplayer, matchID, debug: false, ...seat });
      clients.push(client);
      client.start();
      return new Promise((resolve) => {
        let seen = 0;
        client.subscribe((state) => {
          if (!state) return;
          resolve(client);
          if (state.G.ply > seen) onPly(++seen);
        });
      });
    }
    return {
      watch: (onPly) => enter(onPly),
      async sit(onPly) {
        const { playerID, playerCredentials } = await lobby.joinMatch('chess', matchID, { playerName: 'P' });
        const client = await enter(onPly, { playerID, credentials: playerCredentials });
        return (_, move) => client.moves.move(move);
      },
      check: (game) => checkPosition('boardgame.io', clients.at(-1).getState().G.fen, game),
      close: () => clients.map((client) => client.stop()),
    };
  },
});

const colyseus = (library) => ({
  name: `Colyseus with ${library}`,
  start: () => start('colyseus-server.js', library),
  async open({ url }) {
    const client = new ColyseusClient(url);
    const rooms = [];
    async function watch(onPly) {
      const room = await (rooms[0] ? client.joinById(rooms[0].roomId) : client.create('chess'));
      rooms.push(room);
      await new Promise((resolve) => room.onStateChange.once(resolve));
      room.onStateChange(({ ply }) => onPly(ply));
      return room;
    }
    return {
      watch,
      async sit(onPly) {
        const room = await watch(onPly);
        return (_, move) => room.send('move', move);
      },
      check: (game) => checkPosition('Colyseus', rooms.at(-1).state.fen, game),
      close: () => Promise.all(rooms.map((room) => room.leave())),
    };
  },
});

export const PEERS = [
  colyseus('chessops'),
  colyseus('chess.js'),
  boardgame('chessops'),
  boardgame('chess.js'),
];
