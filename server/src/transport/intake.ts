import type { Socket } from 'socket.io';
import { parseRequest } from './frames.ts';
import { isRequestName } from './requests.ts';
import type { Wire } from './wire.ts';

/** There is no `acknowledge` if the sender asked for no answer. */
type Handler = (name: unknown, payload: unknown, acknowledge?: (answer: object) => void) => void;

/** Hands over every event that a socket sends. Well-formed requests take a short cut past socket.io's decoder. */
export function onRequest(socket: Socket, wire: Wire, handle: Handler): void {
  const { conn } = socket;
  const decoders = conn.listeners('data');
  conn.removeAllListeners('data');
  conn.on('data', (packet: unknown) => {
    const request = parseRequest(packet);
    if (request && socket.connected && isRequestName(request.name))
      handle(request.name, request.payload, (answer) => wire.answer(request.number, answer));
    else for (const decode of decoders) decode(packet);
  });
  socket.onAny((name: unknown, ...rest: unknown[]) => {
    const last = rest.pop();
    handle(name, rest[0], typeof last === 'function' ? (answer) => last(answer) : undefined);
  });
}
