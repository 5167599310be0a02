import { type Server as HttpServer, type IncomingMessage, ServerResponse } from 'node:http';
import type { Answer, Failure } from '@turnhall/shared/protocol/errors';
import { refuse } from '@turnhall/shared/protocol/refusals';
import { Server, type Socket } from 'socket.io';
import { Encoder } from 'socket.io-parser';
import { claimedAddress, clientAddress } from '../limits/client-address.ts';
import { FairQueue, FULL_TURN } from '../limits/fair-queue.ts';
import { isOriginAllowed, listedOrigins } from '../requests/origin.ts';
import type { Services } from '../requests/services.ts';
import { failureFor } from '../system/errors.ts';
import { hangUp, isRequestName, requestAnswerer } from './handlers.ts';
import { ControlDecoder, Intake, isRefusedTooOften, meterStream } from './intake.ts';
import { Outbox } from './outbox.ts';
import { SocketCaller } from './socket-caller.ts';
import { sessionOf, trackWebSockets } from './websockets.ts';
import { Wire } from './wire.ts';

const HANDSHAKE_MS = 10_000;

type Connection = Socket['conn'];

function toConnectError({ error }: Failure): Error {
  return Object.assign(new Error(error.code), { data: error });
}

/**
 * Empties the events of an answer that has been written. The promises of a request that waited its turn are in the
 * old heap by then, and would make every quick collection copy them, while all rooms wait.
 */
function dropHistory(answer: object): void {
  if ('events' in answer && Array.isArray(answer.events)) answer.events.length = 0;
}

/** Answers a polling request or a WebSocket's handshake with a bare status. */
function reject({ socket }: IncomingMessage, response: unknown, status: number): void {
  if (response instanceof ServerResponse) response.writeHead(status).end();
  else socket.end(`HTTP/1.1 ${status} Refused\r\nConnection: close\r\n\r\n`, () => socket.destroy());
}

export function serveSockets(
  http: HttpServer,
  services: Services,
  isDraining: () => boolean,
  isOwnServer: boolean,
): Server {
  const { settings, context, limiter, players, metrics } = services;
  const { clock, logger } = context;
  const origins = listedOrigins(settings);
  const addressOf = (request: IncomingMessage) => clientAddress(request, settings.trustProxy);
  const intakes = new WeakMap<Connection, Intake>();
  /** Handshakes that are over their rate, and go on only to be told so. */
  const refusals = new WeakMap<IncomingMessage, Failure>();
  /** The sessions that began by polling on this node. Each gets one attempt at a WebSocket. */
  const pollingSessions = new Map<string, { hasTriedUpgrade: boolean }>();
  const answer = requestAnswerer(services);
  const handshakes = new FairQueue();
  const outbox = new Outbox();
  const { wsEngine, findChannel } = trackWebSockets();

  /** Up to twice the limit, a socket gets as far as the refusal that names the limit. Past that it is cut off. */
  function isFarOverSocketLimit(address: string): boolean {
    return limiter.unlessBelow('maxAddressSockets', limiter.socketsOf(address) / 2) !== undefined;
  }

  /**
   * The status that turns a request away before engine.io sees it, if any. A proxy takes 404 and 503 as its cue to
   * try the next node, which is how polling finds its session without stickiness.
   */
  function vetRequest(request: IncomingMessage, isUpgrade: boolean): number | undefined {
    const sid = sessionOf(request);
    if (!sid) return isDraining() ? 503 : undefined;
    const address = addressOf(request);
    if (limiter.tick('rateAddressRequests', address) && isRefusedTooOften(services, address)) return 429;
    const session = pollingSessions.get(sid);
    if (!session) return 404;
    if (isUpgrade && session.hasTriedUpgrade) return 400;
    session.hasTriedUpgrade ||= isUpgrade;
    return undefined;
  }

  /** Why this handshake may not become a connection, if there is a reason. */
  async function vetHandshake(request: IncomingMessage): Promise<string | undefined> {
    const address = addressOf(request);
    if (!isOriginAllowed(request, settings)) return 'This origin is not allowed.';
    if (settings.rateLimits === 'on') {
      if (handshakes.waitingOf(address) >= settings.maxAddressSockets)
        return 'This address has too many sockets.';
      await handshakes.enter(address, FULL_TURN);
    }
    if (isFarOverSocketLimit(address)) return 'This address has too many sockets.';
    const refusal = await limiter
      .spend('rateAddressConnections', address)
      .catch((error) => failureFor(error, logger));
    if (!refusal) return undefined;
    refusals.set(request, refusal);
    // Each holds memory until it times out, so only a few are told.
    return limiter.tick('rateSocketRequests', `handshakes ${address}`) && refusal.error.message;
  }

  /** Why this socket may not come in, if there is a reason. */
  async function vetSocket(socket: Socket): Promise<Failure | undefined> {
    const address = addressOf(socket.request);
    const token: unknown = socket.handshake.auth.token ?? undefined;
    // This socket is counted already.
    const refusal =
      limiter.unlessBelow('maxAddressSockets', limiter.socketsOf(address) - 1) ??
      refusals.get(socket.request);
    if (refusal) return refusal;
    const { revocations } = players.sockets;
    const player = await players.identify(token);
    const claimed = claimedAddress(socket.request, settings.trustProxy);
    socket.data = { address, claimed, player: player?.id, tokenHash: player?.tokenHash, revocations };
    return player || token === undefined ? undefined : refuse('bad-token');
  }

  const io = new Server(http, {
    path: `${settings.basePath}/socket.io`,
    // Another program's server may have WebSockets of its own.
    destroyUpgrade: isOwnServer,
    serveClient: false,
    parser: { Encoder, Decoder: ControlDecoder },
    wsEngine,
    perMessageDeflate: false,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: HANDSHAKE_MS,
    // Above the limit on a request, so that one that is somewhat too large gets an answer and not a hang-up.
    maxHttpBufferSize: 16 * 1024 * settings.maxMessageKb,
    cors: origins.length > 0 ? { origin: origins.includes('*') ? '*' : origins } : undefined,
    allowRequest: (request, decide) => void vetHandshake(request).then((reason) => decide(reason, !reason)),
  });

  io.engine.use((request: IncomingMessage, response: unknown, next: () => void) => {
    const isUpgrade = !(response instanceof ServerResponse);
    // Node leaves an upgraded socket with no listener, and a reset would end the process.
    if (isUpgrade) request.socket.on('error', () => {});
    const status = vetRequest(request, isUpgrade);
    if (status) return reject(request, response, status);
    if (isUpgrade) meterStream(request.socket);
    next();
  });

  io.engine.on('connection', (conn: Connection) => {
    const address = addressOf(conn.request);
    const wire = new Wire(conn, clock, outbox, 1024 * settings.maxUnsentKb, () => metrics.dropped.inc());
    // Handshakes that were vetted at the same moment did not count each other.
    if (isFarOverSocketLimit(address)) return wire.hangUp();
    const release = limiter.hold(address);
    const { sid } = conn.transport;
    const intake = new Intake(services, conn, wire, address);
    intakes.set(conn, intake);
    findChannel(conn, (channel) => intake.useChannel(channel));
    if (conn.transport.name === 'polling') pollingSessions.set(sid, { hasTriedUpgrade: false });
    conn.once('close', () => {
      release();
      pollingSessions.delete(sid);
    });
  });

  io.use(async (socket, admit) => {
    const refusal = await vetSocket(socket).catch((error) => failureFor(error, logger));
    admit(refusal && toConnectError(refusal));
  });

  /** A token that ended while its socket was on the way in has found no socket to close. */
  async function hangUpIfEnded(caller: SocketCaller, token: unknown): Promise<void> {
    if (!(await players.identify(token).catch(() => undefined))) caller.hangUp();
  }

  io.on('connection', (socket) => {
    const intake = intakes.get(socket.conn);
    if (!intake) return;
    const { wire } = intake;
    const caller = new SocketCaller(socket, wire, clock);
    players.sockets.add(caller);
    if (caller.player && socket.data.revocations !== players.sockets.revocations)
      void hangUpIfEnded(caller, socket.handshake.auth.token);
    metrics.sockets.inc();
    intake.handler = {
      async answer(number, name, payload) {
        const startedAt = performance.now();
        let result: Answer<object>;
        caller.unanswered += 1;
        try {
          result = await answer(caller, name, payload);
        } catch (error) {
          result = failureFor(error, logger, isRequestName(name) ? name : undefined);
        }
        caller.unanswered -= 1;
        wire.answer(number, result);
        dropHistory(result);
        if (name === 'room:command') metrics.noteCommand(result.ok ? 'ok' : result.error.code, startedAt);
      },
      refuse(number, failure, isCommand) {
        wire.answer(number, failure, true);
        if (isCommand) metrics.noteCommand(failure.error.code, performance.now());
      },
    };
    socket.on('disconnect', () => {
      intake.handler = undefined;
      metrics.sockets.dec();
      hangUp(services, caller);
      // One connection is one socket, or it could open any number under one count.
      socket.conn.close();
    });
  });
  return io;
}
