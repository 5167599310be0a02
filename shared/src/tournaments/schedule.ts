import { type Failure, fail } from '../protocol/errors.ts';
import type { RoomReason } from '../protocol/refusals.ts';
import { MOST_ROUNDS, type TournamentPlan, type TournamentState } from '../protocol/tournament.ts';
import { type Progress, runningGames } from './games.ts';
import { bracketRounds, pairKnockout } from './knockout.ts';
import { cycleLength } from './round-robin.ts';

// How long a tournament is, and what may happen in it when. The server and the page both ask here.

type Shape = Pick<TournamentPlan, 'format' | 'rounds' | 'twice'>;

/** One more than it takes to find a winner, but no more than half the field, past which pairings can run out. */
function usualSwissRounds(entrants: number): number {
  if (entrants <= 4) return cycleLength(Math.max(2, entrants));
  return Math.min(bracketRounds(entrants) + 1, Math.ceil(entrants / 2));
}

/** The rounds that a plan has with so many entrants. An arena has none. */
export function roundsFor({ format, rounds, twice }: Shape, entrants: number): number | undefined {
  if (format === 'swiss') return rounds ?? usualSwissRounds(entrants);
  if (format === 'knockout') return bracketRounds(entrants);
  if (format === 'arena') return undefined;
  const length = cycleLength(Math.max(2, entrants));
  return twice || rounds === 2 * length ? 2 * length : length;
}

/** Why a plan cannot start with so many entrants, if it cannot. */
export function unlessStartable(plan: Shape, entrants: number): Failure | undefined {
  if (entrants < 2)
    return fail('wrong-status', 'A tournament needs at least two entrants.', 'too-few-entrants');
  const rounds = roundsFor(plan, entrants) ?? 0;
  const most = plan.format === 'swiss' ? cycleLength(entrants) : MOST_ROUNDS;
  if (rounds > most) {
    const message = `rounds: ${rounds} are too many; with ${entrants} entrants this format allows at most ${most}`;
    return fail('bad-request', message, plan.format === 'swiss' ? 'too-many-rounds' : 'too-long-round-robin');
  }
  return (plan.rounds ?? rounds) === rounds
    ? undefined
    : fail('bad-request', `rounds: with ${entrants} entrants this format has ${rounds}`, 'wrong-rounds');
}

/** Whether a knockout's present round has a drawn game to play again. */
export function needsReplay(progress: Progress): boolean {
  return progress.format === 'knockout' && pairKnockout(progress, progress.round).length > 0;
}

/** Whether one round is over and another is to come. */
export function isBetweenRounds(state: TournamentState): boolean {
  const { status, pairing, closing, round, rounds = 0 } = state;
  const hasMore = status === 'running' && !pairing && !closing && round < rounds;
  return hasMore && runningGames(state).length === 0 && !needsReplay(state);
}

/** Why so many who have not been in it before cannot enter now, if they cannot. Those who have can always come back. */
export function entryRefusalOf(
  { status, closing, format, entrants }: TournamentState,
  newcomers: number,
): RoomReason | undefined {
  if (status === 'ended' || closing) return 'tournament-over';
  if (status === 'open' || newcomers === 0 || format === 'swiss' || format === 'arena') return undefined;
  // An odd round robin has one empty place in its tables.
  const places = format === 'round-robin' ? Object.keys(entrants).length % 2 : 0;
  return newcomers > places ? 'draw-made' : undefined;
}
