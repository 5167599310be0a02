import type { Server as HttpServer } from 'node:http';
import { type Failure, fail, refuse } from '@turnhall/shared/protocol/errors';
import { Server } from 'socket.io';
import type { Players } from '../players.ts';
import type { Context } from '../rooms/context.ts';
import type { Hall } from '../rooms/hall.ts';
import type { Viewer } from '../rooms/viewer.ts';
import type { Settings } from '../settings.ts';
import { Link } from './link.ts';
import { isOriginAllowed, listedOrigins } from './origin.ts';
import { requestAnswerer } from './requests.ts';
import { MESSAGE_BYTES } from './screen.ts';

export interface Parts {
  settings: Settings;
  context: Context;
  hall: Hall;
  players: Players;
  hallWatchers: Set<Viewer>;
}

export const UNAVAILABLE = fail(
  'unavailable',
  'The service cannot do that just now; it is safe to try again.',
);

function turnAway({ error }: Failure): Error {
  return Object.assign(new Error(error.code), { data: error });
}

export function serveSockets(
  http: HttpServer,
  { settings, context, hall, players, hallWatchers }: Parts,
): Server {
  const origins = listedOrigins(settings);
  const io = new Server(http, {
    serveClient: false,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    // Above the limit on a request, so that one that is somewhat too large gets an answer and not a hang-up.
    maxHttpBufferSize: 16 * MESSAGE_BYTES,
    cors: origins.length > 0 ? { origin: origins.includes('*') ? '*' : origins } : undefined,
    allowRequest: (request, answer) =>
      answer('This origin is not allowed.', isOriginAllowed(request, settings)),
  });
  const answer = requestAnswerer(hall, hallWatchers);

  io.use(async (socket, admit) => {
    const token: unknown = socket.handshake.auth.token;
    if (token === undefined || token === null) return admit();
    try {
      const player = await players.identify(token);
      socket.data.player = player?.id;
      admit(player ? undefined : turnAway(refuse('bad-token')));
    } catch (err) {
      context.log.warn({ err }, 'A token could not be looked up');
      admit(turnAway(UNAVAILABLE));
    }
  });

  io.on('connection', (socket) => {
    const link = new Link(socket, socket.data.player, context.clock);
    socket.onAny(async (name: unknown, ...rest: unknown[]) => {
      const acknowledge = rest.pop();
      // Its sender could never learn what became of it, so it is not carried out.
      if (typeof acknowledge !== 'function') return;
      link.unanswered += 1;
      try {
        acknowledge(await answer(link, name, rest[0]));
      } catch (err) {
        context.log.warn({ err, request: name }, 'A request failed');
        acknowledge(UNAVAILABLE);
      }
      link.unanswered -= 1;
    });
    socket.on('disconnect', () => {
      hallWatchers.delete(link);
      for (const code of link.rooms.keys()) link.leave(code);
    });
  });
  return io;
}
