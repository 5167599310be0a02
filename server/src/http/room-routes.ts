import type { Failure } from '@turnhall/shared/protocol/errors';
import { parseRoomCode } from '@turnhall/shared/protocol/room-code';
import { type RoomSummary, STATUSES } from '@turnhall/shared/protocol/state';
import { type Request, type RequestHandler, Router } from 'express';
import { z } from 'zod';
import { clientAddress } from '../limits/client-address.ts';
import { findRoomRateLimited, visitorOf } from '../requests/find-by-code.ts';
import type { Services } from '../requests/services.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { RoomContext } from '../rooms/room-model.ts';
import { check, orThrow, throwIfRefused } from './failures.ts';
import { languageOf, pageSchema } from './input.ts';

const exportSchema = z.object({
  format: z.string().toLowerCase().default('txt'),
  lang: z.string().optional(),
});

export function roomRoutes(services: Services): Router {
  const { store, games, settings } = services.context;
  const addressOf = (request: Request) => clientAddress(request, settings.trustProxy);
  const use = async <Result extends object>(
    request: Request<{ room: string }>,
    task: (room: LiveRoom) => Promise<Result | Failure>,
  ) =>
    orThrow<Result>(
      await findRoomRateLimited(
        services,
        visitorOf(request, settings),
        parseRoomCode(request.params.room),
        task,
      ),
    );
  const listSchema = pageSchema.extend({
    game: z.enum([...new Set(games.map(({ id }) => id))]).optional(),
    status: z.enum(STATUSES).optional(),
  });
  return Router()
    .get('/', async (request, response) => {
      // A form sends a filter that was left blank as an empty value.
      const given = Object.fromEntries(Object.entries(request.query).filter(([, value]) => value !== ''));
      const { game, status, limit, cursor } = check(listSchema, given);
      response.json(await store.rooms.listed({ game, status }, { limit, cursor }));
    })
    .get('/:room/export', async (request, response) => {
      const { format, lang } = check(exportSchema, request.query);
      const address = addressOf(request);
      throwIfRefused(await services.limiter.spend('rateAddressExports', address));
      const language = languageOf(request, lang);
      const file = await use(request, (room) =>
        room.export(format, language, services.limiter.historyOf(address)),
      );
      response
        .attachment(file.name)
        .type(`${file.mediaType}; charset=utf-8`)
        .vary('Accept-Language')
        .end(file.bytes);
    })
    .get('/:room', async (request, response) => {
      response.json(await use(request, (room) => room.state(undefined)));
    });
}

const LATELY_MS = 2 * 60_000;
/** Counting reads every candidate's log, so all who ask within this time share one count. */
const FRESH_MS = 1000;

export function livelyRoute({ store, clock }: RoomContext): RequestHandler {
  let latest: { at: number; rooms: Promise<RoomSummary[]> } | undefined;
  return async (_, response) => {
    const now = clock.now();
    if (!latest || Math.abs(now - latest.at) >= FRESH_MS)
      latest = { at: now, rooms: store.rooms.liveliest(now - LATELY_MS) };
    response.json({ rooms: await latest.rooms });
  };
}
