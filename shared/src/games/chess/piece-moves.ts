import { KNIGHT_REACH, PAWN_REACH, STEPS, TO_EDGE } from './geometry.ts';
import { BISHOP, KNIGHT, PAWN, QUEEN, ROOK } from './piece.ts';
import type { Position } from './position.ts';
import { firstIn, type Half, type Square } from './square.ts';

// Each function writes moves from index `start` and returns the index after the last. None minds the king.

/** A move to each square of one word. */
function addTargets(moves: Uint16Array, start: number, from: Square, half: Half, word: number): number {
  let end = start;
  for (let rest = word; rest !== 0; rest &= rest - 1) moves[end++] = from | (firstIn(half, rest) << 6);
  return end;
}

function addSlides(
  position: Position,
  moves: Uint16Array,
  start: number,
  from: Square,
  first: number,
  last: number,
): number {
  const { board, turn } = position;
  let end = start;
  for (let direction = first; direction <= last; direction++) {
    const step = STEPS[direction] ?? 0;
    let to = from;
    for (let left = TO_EDGE[from * 8 + direction] ?? 0; left > 0; left--) {
      to += step;
      const piece = board[to] ?? 0;
      if (piece === 0 || piece >> 3 !== turn) moves[end++] = from | (to << 6);
      if (piece !== 0) break;
    }
  }
  return end;
}

function addPawnMoves(position: Position, moves: Uint16Array, start: number, from: Square): number {
  const { board, turn } = position;
  const rank = (from >> 3) ^ (turn * 7);
  if (rank === 7) return start;
  const forward = 8 - turn * 16;
  const ahead = from + forward;
  const half = ahead >> 5;
  const captures = (PAWN_REACH[turn * 128 + from * 2 + half] ?? 0) & position.ofSide(turn ^ 1, half);
  let end = addTargets(moves, start, from, half, captures);
  if (board[ahead] === 0) {
    moves[end++] = from | (ahead << 6);
    if (rank === 1 && board[ahead + forward] === 0) moves[end++] = from | ((ahead + forward) << 6);
  }
  return rank === 6 && position.variant.hasPromotion ? promote(moves, start, end) : end;
}

/** Turns each move from `start` to `stop` into four. */
function promote(moves: Uint16Array, start: number, stop: number): number {
  let end = stop;
  for (let index = start; index < stop; index++) {
    const move = moves[index] ?? 0;
    moves[index] = move | (QUEEN << 12);
    for (let kind = ROOK; kind >= KNIGHT; kind--) moves[end++] = move | (kind << 12);
  }
  return end;
}

/** The moves of any piece but the king, without en passant. */
export function addPieceMoves(position: Position, moves: Uint16Array, start: number, from: Square): number {
  const kind = position.at(from) & 7;
  if (kind === PAWN) return addPawnMoves(position, moves, start, from);
  if (kind !== KNIGHT)
    return addSlides(position, moves, start, from, kind === BISHOP ? 4 : 0, kind === ROOK ? 3 : 7);
  const low = (KNIGHT_REACH[from * 2] ?? 0) & ~position.ofSide(position.turn, 0);
  const high = (KNIGHT_REACH[from * 2 + 1] ?? 0) & ~position.ofSide(position.turn, 1);
  return addTargets(moves, addTargets(moves, start, from, 0, low), from, 1, high);
}
