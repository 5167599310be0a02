// boardgame.io with its default store, which is memory.
import { Origins, Server } from 'boardgame.io/dist/cjs/server.js';
import { chessGame } from './boardgame-game.js';

const server = Server({ games: [chessGame(process.argv[2])], origins: [Origins.LOCALHOST] });
const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1', backlog: 4096 } });
console.log(`port ${appServer.address().port}`);
