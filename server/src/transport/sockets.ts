import type { Server as HttpServer } from 'node:http';
import { type Answer, type Failure, refuse } from '@turnhall/shared/protocol/errors';
import { Server, type Socket } from 'socket.io';
import { failureFor } from '../faults.ts';
import { clientAddress } from '../limits/client-address.ts';
import { onRequest } from './intake.ts';
import { Link } from './link.ts';
import { isOriginAllowed, listedOrigins } from './origin.ts';
import { Outbox } from './outbox.ts';
import type { Parts } from './parts.ts';
import { hangUp, isRequestName, requestAnswerer } from './requests.ts';
import { Wire } from './wire.ts';

const HANDSHAKE_MS = 10_000;

function turnAway({ error }: Failure): Error {
  return Object.assign(new Error(error.code), { data: error });
}

/** Why this socket may not come in, if there is a reason. */
async function vet({ players, limiter, settings }: Parts, socket: Socket): Promise<Failure | undefined> {
  const address = clientAddress(socket.request, settings.trustProxy);
  const token: unknown = socket.handshake.auth.token ?? undefined;
  // This socket is counted already.
  const refusal =
    limiter.unlessBelow('maxAddressSockets', limiter.socketsOf(address) - 1) ??
    (await limiter.spend('rateAddressConnections', address));
  if (refusal) return refusal;
  const player = await players.identify(token);
  socket.data = { address, player: player?.id };
  return player || token === undefined ? undefined : refuse('bad-token');
}

export function serveSockets(http: HttpServer, parts: Parts, isDraining: () => boolean): Server {
  const { settings, context, limiter, players } = parts;
  const { clock, log, metrics } = context;
  const origins = listedOrigins(settings);
  const io = new Server(http, {
    serveClient: false,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: HANDSHAKE_MS,
    // Above the limit on a request, so that one that is somewhat too large gets an answer and not a hang-up.
    maxHttpBufferSize: 16 * 1024 * settings.maxMessageKb,
    cors: origins.length > 0 ? { origin: origins.includes('*') ? '*' : origins } : undefined,
    allowRequest(request, answer) {
      // A few over the limit get as far as the refusal that names it; a horde does not.
      const isHorde = limiter.unlessBelow(
        'maxAddressSockets',
        limiter.socketsOf(clientAddress(request, settings.trustProxy)) / 2,
      );
      if (isDraining()) answer('This node is stopping.', false);
      else if (isHorde) answer('This address has too many sockets.', false);
      else answer('This origin is not allowed.', isOriginAllowed(request, settings));
    },
  });
  const answer = requestAnswerer(parts);
  const outbox = new Outbox();

  io.engine.on('connection', (conn: Socket['conn']) => {
    conn.once('close', limiter.hold(clientAddress(conn.request, settings.trustProxy)));
  });

  io.use(async (socket, admit) => {
    const refusal = await vet(parts, socket).catch((error) => failureFor(error, log));
    admit(refusal && turnAway(refusal));
  });

  players.deletions.add((id) => {
    for (const socket of io.sockets.sockets.values()) if (socket.data.player === id) socket.conn.close();
  });

  io.on('connection', (socket) => {
    const wire = new Wire(socket, outbox, 1024 * settings.maxUnsentKb, () => metrics.dropped.inc());
    const link = new Link(socket, wire, clock);
    metrics.sockets.inc();
    onRequest(socket, wire, async (name, payload, acknowledge) => {
      const excess =
        limiter.tick('rateSocketRequests', link) ?? limiter.tick('rateAddressRequests', link.address);
      // Answering a flood costs too, so the socket is not read again until its second is over.
      if (excess) wire.pause(excess.error.retryAfterMs ?? 0);
      // Its sender could never learn what became of it, so it is not carried out.
      if (!acknowledge) return;
      const startedAt = performance.now();
      let result: Answer<object>;
      link.unanswered += 1;
      try {
        result = excess ?? (await answer(link, name, payload));
      } catch (error) {
        result = failureFor(error, log, isRequestName(name) ? name : undefined);
      }
      link.unanswered -= 1;
      acknowledge(result);
      if (name === 'room:command') metrics.noteCommand(result.ok ? 'ok' : result.error.code, startedAt);
    });
    socket.on('disconnect', () => {
      metrics.sockets.dec();
      hangUp(parts, link);
      // One connection is one socket, or it could open any number under one count.
      socket.conn.close();
    });
  });
  return io;
}
