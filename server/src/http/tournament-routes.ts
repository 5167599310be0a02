import { findGame } from '@turnhall/shared/contract/game';
import { fail } from '@turnhall/shared/protocol/errors';
import { refuse } from '@turnhall/shared/protocol/refusals';
import { parseTournamentCode } from '@turnhall/shared/protocol/room-code';
import { type Request, Router } from 'express';
import { z } from 'zod';
import type { Club } from '../clubs/decide.ts';
import { findTournamentRateLimited, visitorOf } from '../requests/find-by-code.ts';
import type { Services } from '../requests/services.ts';
import type { LiveTournament } from '../tournaments/live-tournament.ts';
import { TOURNAMENT_FILES, titleOf, withNames } from '../tournaments/tournament-export.ts';
import { sendLongFile } from './club-routes.ts';
import { check, HttpFailure, orThrow } from './failures.ts';

const GAMES_A_PAGE = 1000;

const gamesSchema = z.object({
  limit: z.coerce.number().int().min(1).max(GAMES_A_PAGE).default(GAMES_A_PAGE),
  cursor: z.coerce.number().int().min(0).default(0),
});
const exportSchema = z.object({
  format: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['pgn', 'csv', 'trf']))
    .default('csv'),
  lang: z.string().optional(),
});

export function tournamentRoutes(services: Services): Router {
  const { context, rooms, tournaments, limiter, settings } = services;

  /** A large tournament costs as much to read as a long history does, and counts as one. */
  async function use<Result extends object>(
    request: Request<{ tournament: string }>,
    task: (live: LiveTournament) => Promise<Result>,
  ) {
    const visitor = visitorOf(request, settings);
    const code = parseTournamentCode(request.params.tournament);
    const found = await findTournamentRateLimited(services, visitor, code, async (live) => {
      const parts = Object.keys(live.latest.games).length + Object.keys(live.latest.entrants).length;
      const result = limiter.historyOf(visitor.address)(parts / 4) ?? (await task(live));
      // On several nodes, the task may be what tells this one of the deletion.
      return live.isGone ? refuse('no-tournament') : result;
    });
    return orThrow<Result>(found);
  }

  async function standingsOf(request: Request<{ tournament: string }>) {
    const ranked = await use(request, (live) => live.standings());
    return { ...ranked, club: orThrow<Club>(await tournaments.clubOf(ranked.state)) };
  }

  return Router()
    .get('/:tournament', async (request, response) => {
      response.json(await use(request, (live) => live.state(undefined)));
    })
    .get('/:tournament/standings', async (request, response) => {
      const found = await standingsOf(request);
      const rows = withNames(found).map(({ member, name, rank, points, tiebreaks }) => {
        return { member, name, rank, points, tiebreaks, withdrawn: found.state.entrants[member]?.withdrawn };
      });
      response.json({ rows, final: found.state.status === 'ended' });
    })
    .get('/:tournament/games', async (request, response) => {
      const { limit, cursor } = check(gamesSchema, request.query);
      const games = Object.values((await use(request, (live) => live.state(undefined))).state.games);
      const end = cursor + limit;
      response.json({ games: games.slice(cursor, end), next: end < games.length ? String(end) : undefined });
    })
    .get('/:tournament/export', async (request, response) => {
      const { format, lang } = check(exportSchema, request.query);
      const found = await standingsOf(request);
      const { state, club } = found;
      const { write, mediaType, isForChess } = TOURNAMENT_FILES[format];
      if (isForChess && !findGame(context.games, state.game)?.formats?.pgn)
        throw new HttpFailure(fail('bad-request', `format: for ${state.game} it must be csv`, 'no-format'));
      const file = { title: titleOf(state, club), format, mediaType, lang };
      await sendLongFile(services, request, response, file, (reader) =>
        write({ context, rooms, code: club.code, ...found, ...reader }),
      );
    });
}
