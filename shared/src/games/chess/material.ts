import { BISHOP, KNIGHT, PAWN, QUEEN, ROOK, type Side } from './piece.ts';
import type { Position } from './position.ts';

const LIGHT_SQUARES = 0x55aa55aa;

/** Whether a side's material could give mate, with all the help that the opponent can lend. */
export function canMate(position: Position, side: Side): boolean {
  if (position.count(side, PAWN) || position.count(side, ROOK) || position.count(side, QUEEN)) return true;
  const knights = position.count(side, KNIGHT);
  const bishops = position.count(side, BISHOP);
  if (knights + bishops === 0) return false;
  if (knights > 0 && knights + bishops > 1) return true;

  // What is left mates only a king that its own piece hems in, and that piece must be unable to rescue it.
  const other = side ^ 1;
  if (position.count(other, PAWN) || position.count(other, KNIGHT)) return true;
  if (knights > 0) return position.count(other, BISHOP) + position.count(other, ROOK) > 0;
  const allBishops = position.ofKind(BISHOP, 0) | position.ofKind(BISHOP, 1);
  return (allBishops & LIGHT_SQUARES) !== 0 && (allBishops & ~LIGHT_SQUARES) !== 0;
}
