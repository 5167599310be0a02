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

/** By the share that is lost, and not by material: a rook more or less matters little in a game long decided. */
export function severityOf(mover: Color, possible: Evaluation, reached: Evaluation): Severity | undefined {
  const loss = shareOf(possible, mover) - shareOf(reached, mover);
  if (loss >= LEAST_LOSS.blunder) return 'blunder';
  return loss >= LEAST_LOSS.mistake ? 'mistake' : undefined;
}
