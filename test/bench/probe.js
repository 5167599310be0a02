// Loaded into every measured server, to report what the process has used.
import { subscribe } from 'node:diagnostics_channel';

const sockets = new Set();
let closedBytes = 0;
const bytesOf = (socket) => socket.bytesRead + socket.bytesWritten;

subscribe('net.server.socket', ({ socket }) => {
  sockets.add(socket);
  socket.once('close', () => {
    sockets.delete(socket);
    closedBytes += bytesOf(socket);
  });
});

// Hidden from the server: Colyseus would take the channel for a process manager's, and report on it too.
const report = process.send.bind(process);
process.send = undefined;

function cpuUs() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

// Counting takes CPU too, so the time is read on both sides of it.
process.on('message', (ask) => {
  const cpuBeforeUs = cpuUs();
  if (ask === 'memory') globalThis.gc();
  let bytes = closedBytes;
  for (const socket of sockets) bytes += bytesOf(socket);
  const { heapUsed, external, rss } = process.memoryUsage();
  report({ cpuBeforeUs, cpuUs: cpuUs(), bytes, heapUsed, external, rss });
});
process.channel?.unref();
