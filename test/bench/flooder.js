// Sends one server of the benchmark requests as fast as it will take them, from an address of its own.
import { io } from 'socket.io-client';

const LONGEST_MS = 60_000;
const IN_FLIGHT = 5000;
const [url, token, room] = process.argv.slice(2);
const socket = io(url, {
  transports: ['websocket'],
  auth: { token },
  extraHeaders: { 'x-forwarded-for': '192.0.2.1' },
});
let sent = 0;

function send() {
  socket.emit('room:command', { room, id: `flood-${sent++}`, command: { type: 'sit', seat: 'white' } }, send);
}

socket.on('connect', () => {
  for (let count = 0; count < IN_FLIGHT; count++) send();
  console.log(`flooding port ${new URL(url).port}`);
});
setTimeout(() => process.exit(0), LONGEST_MS);
