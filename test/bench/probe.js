// Loaded into every measured server, to report what the process has used.
import { subscribe } from 'node:diagnostics_channel';
import { monitorEventLoopDelay } from 'node:perf_hooks';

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

// It costs CPU, so it runs only from a `stalls` to the next question.
const delays = monitorEventLoopDelay({ resolution: 1 });

// Counting takes CPU too, so the time is read on both sides of it.
process.on('message', (ask) => {
  const cpuBeforeUs = cpuUs();
  if (ask === 'memory') globalThis.gc();
  let bytes = closedBytes;
  for (const socket of sockets) bytes += bytesOf(socket);
  const { heapUsed, external, rss } = process.memoryUsage();
  const stallMs = delays.max / 1e6;
  delays.reset();
  if (ask === 'stalls') delays.enable();
  else delays.disable();
  report({ cpuBeforeUs, cpuUs: cpuUs(), bytes, heapUsed, external, rss, stallMs });
});
process.channel?.unref();
