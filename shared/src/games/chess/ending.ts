import { isInCheck } from './attacks.ts';
import { hasMove } from './generate.ts';
import { canMate } from './material.ts';
import { BLACK, type Color, colorOf, type Side, WHITE } from './piece.ts';
import type { Position } from './position.ts';
import { NO_SQUARE } from './square.ts';

export interface Ending {
  winner?: Color;
  reason:
    | 'checkmate'
    | 'king-captured'
    | 'stalemate'
    | 'insufficient-material'
    | 'repetition'
    | 'fifty-moves'
    | 'timeout';
}

/** How the game has ended, if it has, in a position that has now arisen `occurrences` times. */
export function endingOf(position: Position, occurrences = 1): Ending | undefined {
  if (!hasMove(position)) {
    const winner = colorOf(position.turn ^ 1);
    if (position.kingOf(position.turn) === NO_SQUARE) return { winner, reason: 'king-captured' };
    return isInCheck(position) ? { winner, reason: 'checkmate' } : { reason: 'stalemate' };
  }
  if (!canWin(position, WHITE) && !canWin(position, BLACK)) return { reason: 'insufficient-material' };
  if (occurrences >= 3) return { reason: 'repetition' };
  return position.halfmoves >= 100 ? { reason: 'fifty-moves' } : undefined;
}

export function endingOnTime(position: Position, flagged: Side): Ending {
  const other = flagged ^ 1;
  return canWin(position, other) ? { winner: colorOf(other), reason: 'timeout' } : { reason: 'timeout' };
}

function canWin(position: Position, side: Side): boolean {
  return !position.variant.drawsByMaterial || canMate(position, side);
}
