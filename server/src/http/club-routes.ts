import { pipeline } from 'node:stream/promises';
import type { Language } from '@turnhall/shared/languages/language';
import { memberAt } from '@turnhall/shared/protocol/club';
import { refuse } from '@turnhall/shared/protocol/refusals';
import { parseClubCode } from '@turnhall/shared/protocol/room-code';
import { type Request, type Response, Router } from 'express';
import { z } from 'zod';
import { writeCsv, writePgn } from '../clubs/club-export.ts';
import type { LiveClub } from '../clubs/live-club.ts';
import { findClubRateLimited, visitorOf } from '../requests/find-by-code.ts';
import type { Services } from '../requests/services.ts';
import { codeOf, logFault } from '../system/errors.ts';
import { check, HttpFailure, orThrow, throwIfRefused } from './failures.ts';
import { languageOf, pageSchema } from './input.ts';

const LAST_VERSION = 2 ** 31 - 1;

const FILES = {
  pgn: { write: writePgn, mediaType: 'application/x-chess-pgn' },
  csv: { write: writeCsv, mediaType: 'text/csv' },
};

const exportSchema = z.object({
  format: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['pgn', 'csv']))
    .default('csv'),
  lang: z.string().optional(),
});
const resultsSchema = z.object({
  limit: pageSchema.shape.limit,
  cursor: z.coerce.number().int().min(0).max(LAST_VERSION).default(LAST_VERSION),
  member: z
    .string()
    .regex(/^\w{1,64}$/)
    .optional(),
});

/** Sends a club's or a tournament's file as it is written, in the reader's language. */
export async function sendLongFile(
  { limiter, settings, context }: Services,
  request: Request,
  response: Response,
  { title, format, mediaType, lang }: { title: string; format: string; mediaType: string; lang?: string },
  write: (reader: { language: Language; address: string }) => AsyncIterable<string | Uint8Array>,
): Promise<void> {
  const { address } = visitorOf(request, settings);
  throwIfRefused(await limiter.spend('rateAddressClubExports', address));
  const language = languageOf(request, lang);
  const name = title.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'club';
  response.attachment(`${name}.${format}`).type(`${mediaType}; charset=utf-8`).vary('Accept-Language');
  // A failure half-way cuts the connection, so that half a file cannot pass for a whole one.
  await pipeline(write({ language, address }), response).catch((error) => {
    if (codeOf(error) !== 'ERR_STREAM_PREMATURE_CLOSE') logFault(error, context.logger);
  });
}

export function clubRoutes(services: Services): Router {
  const { context, rooms, limiter, settings } = services;
  const gameIds = [...new Set(context.games.map(({ id }) => id))];
  const gameSchema = z.object({ game: z.enum(gameIds).default(gameIds[0] ?? '') });
  const ladderSchema = gameSchema.extend({ limit: z.coerce.number().int().min(1).optional() });

  /** A large roster costs as much to read as a long history does, and counts as one. */
  async function use<Result extends object>(
    request: Request<{ club: string }>,
    task: (club: LiveClub) => Promise<Result>,
  ) {
    const visitor = visitorOf(request, settings);
    const found = await findClubRateLimited(
      services,
      visitor,
      parseClubCode(request.params.club),
      async (club) => {
        const refusal = limiter.historyOf(visitor.address)(Object.keys(club.latest.members).length / 4);
        const result = refusal ?? (await task(club));
        // On several nodes, the task may be what tells this one of the deletion.
        return club.isGone ? refuse('no-club') : result;
      },
    );
    return orThrow<Result>(found);
  }

  const stateOf = (request: Request<{ club: string }>) => use(request, (club) => club.state(undefined));

  return Router()
    .get('/:club', async (request, response) => {
      response.json(await stateOf(request));
    })
    .get('/:club/ladder', async (request, response) => {
      const { game, limit } = check(ladderSchema, request.query);
      const { ladder, club } = await use(request, (live) => live.ladder(game));
      const rows = ladder.rows(club.members, context.clock.now());
      response.json({ rows: rows.slice(0, limit), total: rows.length });
    })
    .get('/:club/members/:member', async (request, response) => {
      const { member } = request.params;
      const { game } = check(gameSchema, request.query);
      const { ladder, club } = await use(request, (live) => live.ladder(game));
      if (!memberAt(club, member)) throw new HttpFailure(refuse('no-member'));
      const rows = ladder.rows(club.members, context.clock.now());
      const place = rows.findIndex((row) => row.member === member);
      response.json({ row: rows[place], rank: place + 1 || undefined, points: ladder.formOf(member).points });
    })
    .get('/:club/results', async (request, response) => {
      const { limit, cursor, member } = check(resultsSchema, request.query);
      await stateOf(request);
      const rows = await context.store.clubs.resultsBefore(
        parseClubCode(request.params.club),
        cursor,
        limit + 1,
        member,
      );
      const next = rows.length > limit ? String(rows[limit - 1]?.v) : undefined;
      response.json({ results: rows.slice(0, limit).map(({ result }) => result), next });
    })
    .get('/:club/export', async (request, response) => {
      const { format, lang } = check(exportSchema, request.query);
      const { state: club } = await stateOf(request);
      const { write, mediaType } = FILES[format];
      const file = { title: club.name, format, mediaType, lang };
      const code = parseClubCode(request.params.club);
      await sendLongFile(services, request, response, file, (reader) =>
        write({ context, rooms, code, club, ...reader }),
      );
    });
}
