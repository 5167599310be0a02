import { findGame, teamsOf } from '@turnhall/shared/contract/game';
import { makeTranslator } from '@turnhall/shared/languages/translator';
import type { ClubState } from '@turnhall/shared/protocol/club';
import type { TournamentState } from '@turnhall/shared/protocol/tournament';
import { type Standing, TIEBREAKS } from '@turnhall/shared/tournaments/standings';
import { BYTE_ORDER_MARK, type ClubExport, toLines, writeRoomPgn } from '../clubs/club-export.ts';
import { outcomeOf } from './tournament-model.ts';
import { columnsOf, writeTrf } from './trf.ts';

export interface TournamentExport extends ClubExport {
  state: TournamentState;
  standings: Standing[];
}

export const titleOf = (state: TournamentState, club: ClubState) => state.name ?? club.name;

/** With each member's present name, or for someone who has left the club their last. */
export function withNames({
  state,
  club,
  standings,
}: Pick<TournamentExport, 'state' | 'club' | 'standings'>) {
  return standings.map((row) => ({
    ...row,
    name: (club.members[row.member] ?? state.entrants[row.member])?.name ?? '',
  }));
}

/** The standings, and a column for each round. A cell such as `4w1` is never read as a date or a formula. */
async function* writeCsv(job: TournamentExport): AsyncGenerator<string> {
  const { state, language } = job;
  const t = makeTranslator('clubFile', () => language);
  const [columns, tiebreaks] = [columnsOf(state), TIEBREAKS[state.format]];
  const [some = []] = columns.values();
  const headings = [
    ...(['rank', 'seed', 'name', 'points', ...tiebreaks] as const).map((column) => t(column)),
    ...some.map((_, index) => t('column', { number: index + 1 })),
  ];
  const rows = withNames(job).map((row) => [
    row.rank,
    state.entrants[row.member]?.seed ?? '',
    row.name,
    row.points,
    ...tiebreaks.map((name) => row.tiebreaks[name] ?? ''),
    ...(columns.get(row.member) ?? []).map(({ opponent, side, sign }) =>
      opponent ? `${opponent}${side}${sign}`.trim() : sign === 'U' ? t('bye') : '',
    ),
  ]);
  yield BYTE_ORDER_MARK + toLines([headings, ...rows]);
}

async function* writePgn(job: TournamentExport): AsyncGenerator<Uint8Array> {
  const { state, club, context } = job;
  const teams = teamsOf(findGame(context.games, state.game)?.seats ?? []);
  for (const game of Object.values(state.games)) {
    const setting = {
      event: titleOf(state, club),
      round: game.round,
      ...(game.decided && { outcome: outcomeOf(game, teams) }),
    };
    if (game.room && game.result) yield* writeRoomPgn(job, game.room, setting);
  }
}

/** `isForChess`: only a game that has PGN has it. */
export const TOURNAMENT_FILES = {
  csv: { write: writeCsv, mediaType: 'text/csv', isForChess: false },
  pgn: { write: writePgn, mediaType: 'application/x-chess-pgn', isForChess: true },
  trf: {
    async *write(job: TournamentExport) {
      yield writeTrf(job.state, titleOf(job.state, job.club), withNames(job));
    },
    mediaType: 'text/plain',
    isForChess: true,
  },
};
