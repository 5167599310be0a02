import type { Socket } from 'socket.io-client';
import { type Clock, SOCKET_OPTIONS } from './surroundings.ts';

/** The time that an attempt has once a quick one has failed. */
const SLOW_TIMEOUT_MS = 20_000;
/** A link that is cut sooner than this after connecting counts as a failure of its transport. */
const STABLE_MS = 5000;

const { transports, tryAllTransports, timeout } = SOCKET_OPTIONS;
const WEBSOCKET_FIRST = { transports, tryAllTransports, upgrade: true, timeout };
const SLOW_WEBSOCKET_FIRST = { ...WEBSOCKET_FIRST, timeout: SLOW_TIMEOUT_MS };
/** Moves to a WebSocket once one has passed a probe, so it ends on WebSocket wherever that works. */
const POLLING_FIRST = {
  transports: ['polling', 'websocket'],
  tryAllTransports: false,
  upgrade: true,
  timeout: SLOW_TIMEOUT_MS,
};
/** For a proxy that passes the probe, and cuts the WebSocket afterwards. */
const POLLING_ONLY = { ...POLLING_FIRST, upgrade: false };

/**
 * Chooses the transport of each new attempt by how the last one ended. Left alone, socket.io repeats for ever an
 * attempt that a proxy leaves unanswered, or cuts just after the upgrade.
 */
export function switchTransportOnFailure(socket: Socket, clock: Clock): void {
  const manager = socket.io;
  let plan = WEBSOCKET_FIRST;
  let isOpen = false;
  let connectedAt: number | undefined;

  function tryNext(next: typeof plan): void {
    plan = next;
    Object.assign(manager.opts, next);
    manager.timeout(next.timeout);
  }
  const wasWebSocket = () => manager.engine.transport.name === 'websocket';
  // socket.io leaves an unanswered attempt open. It would keep a program alive, and hold up a browser's next one.
  const abandonAttempt = () => manager.engine.transport.close();

  manager.on('open', () => {
    isOpen = true;
  });
  socket.on('connect', () => {
    connectedAt = clock.now();
  });
  manager.on('error', ({ message }) => {
    // On an open link, `close` follows.
    if (isOpen) return;
    // A server that is down refuses every transport, which says nothing against WebSocket.
    if (message !== 'timeout') return tryNext(WEBSOCKET_FIRST);
    tryNext(wasWebSocket() ? POLLING_FIRST : SLOW_WEBSOCKET_FIRST);
    abandonAttempt();
  });
  manager.on('close', (reason) => {
    const wasStable = connectedAt !== undefined && clock.now() - connectedAt >= STABLE_MS;
    if (!isOpen) abandonAttempt();
    isOpen = false;
    connectedAt = undefined;
    // One side has hung up on purpose.
    if (reason === 'forced close') return;
    if (wasStable) tryNext(wasWebSocket() ? WEBSOCKET_FIRST : POLLING_FIRST);
    else if (wasWebSocket()) tryNext(plan === POLLING_FIRST ? POLLING_ONLY : POLLING_FIRST);
    else tryNext(WEBSOCKET_FIRST);
  });
}
