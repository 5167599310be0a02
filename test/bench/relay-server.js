// The yardstick: socket.io broadcasts and acknowledges a move, with no rules, checks or disk.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer();
const io = new Server(http);
io.on('connection', (socket) => {
  socket.on('join', (room, acknowledge) => {
    socket.join(room);
    acknowledge({ ok: true });
  });
  socket.on('move', (move, acknowledge) => {
    io.to(move.room).emit('moved', move);
    acknowledge({ ok: true });
  });
});
http.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }, () => console.log(`port ${http.address().port}`));
