import type { Color } from '../piece.ts';

/** How a position stands. `moves` counts the winner's own, and is 0 once the game is won. */
export type Evaluation =
  | { kind: 'lead' /** For White. */; centipawns: number }
  | { kind: 'win'; winner: Color; moves: number }
  | { kind: 'draw' };

export type Severity = 'mistake' | 'blunder';

/** The lead that makes the odds ten to one. */
const TENFOLD_LEAD = 600;
/** How much of the game's one point a move must give away. */
const LEAST_LOSS = { mistake: 0.1, blunder: 0.2 };
/** A greater lead, or a forced win, counts as this one. */
const DECISIVE_LEAD = 1000;
const SQUANDERED_LEAD = 200;
const FORCED_WIN = 1_000_000;

/** The part of the point that a side can expect, from 0 to 1. */
export function shareOf(evaluation: Evaluation, color: Color): number {
  switch (evaluation.kind) {
    case 'lead':
      return 1 / (1 + 10 ** ((color === 'white' ? -1 : 1) * (evaluation.centipawns / TENFOLD_LEAD)));
    case 'win':
      return evaluation.winner === color ? 1 : 0;
    case 'draw':
      return 0.5;
  }
}

/** In centipawns for this side. A forced win is beyond any lead, and a quicker one is worth more. */
export function worthTo(color: Color, evaluation: Evaluation): number {
  if (evaluation.kind === 'win')
    return (evaluation.winner === color ? 1 : -1) * (FORCED_WIN - evaluation.moves);
  return evaluation.kind === 'draw' ? 0 : evaluation.centipawns * (color === 'white' ? 1 : -1);
}

const leadOf = (evaluation: Evaluation, color: Color) => Math.min(DECISIVE_LEAD, worthTo(color, evaluation));

/**
 * By the share that is lost, since a rook more or less matters little in a game long decided. But whoever is ahead
 * still has to win, and is told of a move that makes it much harder.
 */
export function severityOf(mover: Color, possible: Evaluation, reached: Evaluation): Severity | undefined {
  const loss = shareOf(possible, mover) - shareOf(reached, mover);
  if (loss >= LEAST_LOSS.blunder) return 'blunder';
  const lead = leadOf(possible, mover);
  const isSquandered = lead > 0 && lead - leadOf(reached, mover) >= SQUANDERED_LEAD;
  return loss >= LEAST_LOSS.mistake || isSquandered ? 'mistake' : undefined;
}
