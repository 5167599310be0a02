import { BISHOP, BLACK, KNIGHT, PAWN, QUEEN, ROOK, type Side, WHITE } from './piece.ts';
import type { Position } from './position.ts';
import { NO_SQUARE } from './square.ts';

export interface Score {
  white: number;
  black: number;
}

const FILE_A = 0x01010101;

export function scoreOf(position: Position): Score {
  return { white: scoreFor(position, WHITE), black: scoreFor(position, BLACK) };
}

function scoreFor(position: Position, side: Side): number {
  if (position.kingOf(side) === NO_SQUARE) return 0;
  let score =
    9 * position.count(side, QUEEN) +
    5 * position.count(side, ROOK) +
    3 * position.count(side, BISHOP) +
    2.5 * position.count(side, KNIGHT);
  for (let file = 0; file < 8; file++) {
    const pawns = position.count(side, PAWN, FILE_A << file);
    score += pawns > 1 ? pawns / 2 : pawns;
  }
  return score;
}
