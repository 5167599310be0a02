// Colyseus, with a board in each room's memory and a patch sent as soon as a move is made.
import { createServer } from 'node:http';
import { Room, Server } from '@colyseus/core';
import { schema } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { REFEREES, START_FEN } from './referees.js';

const { load, play } = REFEREES[process.argv[2]];
const ChessState = schema({ fen: 'string', san: 'string', isOver: 'boolean', ply: 'uint16' });

class ChessRoom extends Room {
  players = [];

  onCreate() {
    const board = load(START_FEN);
    this.patchRate = null;
    this.state = new ChessState().assign({ fen: START_FEN, ply: 0 });
    this.onMessage('move', (client, uci) => {
      const played = client === this.players[this.state.ply % 2] && play(board, uci);
      if (!played) return client.send('refused');
      this.state.assign(played);
      this.state.ply += 1;
      this.broadcastPatch();
    });
  }

  onJoin(client) {
    if (this.players.length < 2) this.players.push(client);
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('chess', ChessRoom);
await server.listen(0, '127.0.0.1', 4096);
console.log(`port ${http.address().port}`);
