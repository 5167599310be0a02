import { BETWEEN, BISHOP_REACH, KING_REACH, KNIGHT_REACH, PAWN_REACH, ROOK_REACH } from './geometry.ts';
import { BISHOP, KING, KNIGHT, PAWN, pieceOf, QUEEN, ROOK, type Side } from './piece.ts';
import type { Position } from './position.ts';
import { bitIn, firstIn, type Half, rankOf, type Square } from './square.ts';

/** The pawns, knights and king of a side that attack a square. */
export function leapersAt(position: Position, square: Square, by: Side, half: Half): number {
  const index = square * 2 + half;
  const pawns = (PAWN_REACH[(by ^ 1) * 128 + index] ?? 0) & position.ofKind(PAWN, half);
  const knights = (KNIGHT_REACH[index] ?? 0) & position.ofKind(KNIGHT, half);
  const kings = (KING_REACH[index] ?? 0) & position.ofKind(KING, half);
  return (pawns | knights | kings) & position.ofSide(by, half);
}

/** The bishops, rooks and queens of a side that would attack a square if nothing stood between. */
export function slidersAt(position: Position, square: Square, by: Side, half: Half): number {
  const index = square * 2 + half;
  const queens = position.ofKind(QUEEN, half);
  const diagonal = (BISHOP_REACH[index] ?? 0) & (position.ofKind(BISHOP, half) | queens);
  const straight = (ROOK_REACH[index] ?? 0) & (position.ofKind(ROOK, half) | queens);
  return (diagonal | straight) & position.ofSide(by, half);
}

/** Whether none of the squares in `low` and `high` lies between the two. */
export function isClear(from: Square, to: Square, low: number, high: number): boolean {
  const index = (from * 64 + to) * 2;
  return (((BETWEEN[index] ?? 0) & low) | ((BETWEEN[index + 1] ?? 0) & high)) === 0;
}

/** Whether a side would attack a square if just `low` and `high` were occupied: a move is tried unmade. */
export function isAttacked(position: Position, square: Square, by: Side, low: number, high: number): boolean {
  for (let half = 0; half < 2; half++) {
    if ((leapersAt(position, square, by, half) & (half === 0 ? low : high)) !== 0) return true;
    for (let rest = slidersAt(position, square, by, half); rest !== 0; rest &= rest - 1) {
      if (isClear(square, firstIn(half, rest), low, high)) return true;
    }
  }
  return false;
}

/** Always false in a variant without check. */
export function isInCheck(position: Position, side: Side = position.turn): boolean {
  if (!position.variant.hasCheck) return false;
  return isAttacked(position, position.kingOf(side), side ^ 1, position.occupied(0), position.occupied(1));
}

export function attackersOf(position: Position, square: Square, by: Side): Square[] {
  const attackers: Square[] = [];
  for (let half = 0; half < 2; half++) {
    const candidates = leapersAt(position, square, by, half) | slidersAt(position, square, by, half);
    for (let rest = candidates; rest !== 0; rest &= rest - 1) {
      const from = firstIn(half, rest);
      if (isClear(square, from, position.occupied(0), position.occupied(1))) attackers.push(from);
    }
  }
  return attackers;
}

/** Two pawns leave their squares at once, which no test for pins foresees, so the capture is tried in full. */
export function canTakeEnPassant(position: Position, from: Square, passed: Square): boolean {
  const { turn } = position;
  const victim = passed ^ 8;
  if (rankOf(from) !== rankOf(victim) || position.at(from) !== pieceOf(turn, PAWN)) return false;
  if (!position.variant.hasCheck) return true;
  const low = position.occupied(0) ^ bitIn(0, from) ^ bitIn(0, victim) ^ bitIn(0, passed);
  const high = position.occupied(1) ^ bitIn(1, from) ^ bitIn(1, victim) ^ bitIn(1, passed);
  return !isAttacked(position, position.kingOf(turn), turn ^ 1, low, high);
}
