import { canTakeEnPassant, isAttacked, isClear, leapersAt, slidersAt } from './attacks.ts';
import { castledKing, castledRook, castlingMove } from './castling.ts';
import { BETWEEN, heading, KING_REACH } from './geometry.ts';
import { MAX_MOVES, type Move, moveOf, targetOf } from './move.ts';
import { addPieceMoves } from './piece-moves.ts';
import type { Position } from './position.ts';
import { bitIn, firstIn, NO_SQUARE, type Square } from './square.ts';

/**
 * Writes every legal move into `moves` from index `start`, and returns the index after the last. It
 * allocates nothing, so a search can stack all its plies in one array.
 */
export function generateMoves(position: Position, moves: Uint16Array, start = 0): number {
  const { turn } = position;
  const { hasCheck } = position.variant;
  const king = position.kingOf(turn);
  if (king === NO_SQUARE) return start;
  const low = position.occupied(0);
  const high = position.occupied(1);

  let checks = 0;
  let checker = NO_SQUARE;
  let pinnedLow = 0;
  let pinnedHigh = 0;
  for (let half = 0; half < 2 && hasCheck; half++) {
    const threats = leapersAt(position, king, turn ^ 1, half) | slidersAt(position, king, turn ^ 1, half);
    for (let rest = threats; rest !== 0; rest &= rest - 1) {
      const threat = firstIn(half, rest);
      const shieldLow = (BETWEEN[(king * 64 + threat) * 2] ?? 0) & low;
      const shieldHigh = (BETWEEN[(king * 64 + threat) * 2 + 1] ?? 0) & high;
      const shield = shieldLow | shieldHigh;
      if (shield === 0) {
        checks++;
        checker = threat;
      } else if ((shieldLow === 0 || shieldHigh === 0) && (shield & (shield - 1)) === 0) {
        pinnedLow |= shieldLow;
        pinnedHigh |= shieldHigh;
      }
    }
  }

  let end = start;
  for (let half = 0; half < 2 && checks < 2; half++) {
    const pinned = half === 0 ? pinnedLow : pinnedHigh;
    for (let rest = position.ofSide(turn, half) & ~bitIn(half, king); rest !== 0; rest &= rest - 1) {
      const from = firstIn(half, rest);
      const first = end;
      end = addPieceMoves(position, moves, first, from);
      if ((pinned & (1 << from)) !== 0) end = keepAlongPin(moves, first, end, king, from);
    }
  }
  if (checks === 1) end = keepDefences(moves, start, end, king, checker);
  if (position.enPassant !== NO_SQUARE) end = addEnPassant(position, moves, end);
  if (checks === 0 && position.castling !== 0) end = addCastling(position, moves, end, king);
  return addKingSteps(position, moves, end, king);
}

function keepAlongPin(moves: Uint16Array, start: number, stop: number, king: Square, pinned: Square): number {
  const line = heading(king, pinned);
  let end = start;
  for (let index = start; index < stop; index++) {
    const move = moves[index] ?? 0;
    if (heading(king, targetOf(move)) === line) moves[end++] = move;
  }
  return end;
}

/** Keeps the moves that capture the checking piece or step in its way. */
function keepDefences(
  moves: Uint16Array,
  start: number,
  stop: number,
  king: Square,
  checker: Square,
): number {
  const line = (king * 64 + checker) * 2;
  let end = start;
  for (let index = start; index < stop; index++) {
    const move = moves[index] ?? 0;
    const to = targetOf(move);
    if (to === checker || ((BETWEEN[line + (to >> 5)] ?? 0) & (1 << to)) !== 0) moves[end++] = move;
  }
  return end;
}

function addEnPassant(position: Position, moves: Uint16Array, start: number): number {
  const passed = position.enPassant;
  let end = start;
  for (let from = (passed ^ 8) - 1; from <= (passed ^ 8) + 1; from += 2) {
    if (canTakeEnPassant(position, from, passed)) moves[end++] = moveOf(from, passed);
  }
  return end;
}

function addCastling(position: Position, moves: Uint16Array, start: number, king: Square): number {
  let end = start;
  for (let right = position.turn * 2; right < position.turn * 2 + 2; right++) {
    const rook = position.homes.rooks[right] ?? 0;
    if ((position.castling & (1 << right)) !== 0 && hasWayToCastle(position, king, rook))
      moves[end++] = castlingMove(position.variant, king, rook);
  }
  return end;
}

function hasWayToCastle(position: Position, king: Square, rook: Square): boolean {
  // Both are lifted: neither is in the other's way, and the rook may have been shielding the king's new square.
  const low = position.occupied(0) & ~bitIn(0, king) & ~bitIn(0, rook);
  const high = position.occupied(1) & ~bitIn(1, king) & ~bitIn(1, rook);
  if (!isClear(king, rook, low, high)) return false;
  const kingTo = castledKing(king, rook);
  const rookTo = castledRook(king, rook);
  if (((king < 32 ? low : high) & ((1 << kingTo) | (1 << rookTo))) !== 0) return false;
  if (!isClear(king, kingTo, low, high) || !isClear(rook, rookTo, low, high)) return false;
  if (!position.variant.hasCheck) return true;
  for (let square = kingTo; ; square += Math.sign(king - kingTo)) {
    if (isAttacked(position, square, position.turn ^ 1, low, high)) return false;
    if (Math.abs(square - king) <= 1) return true;
  }
}

function addKingSteps(position: Position, moves: Uint16Array, start: number, king: Square): number {
  const { turn } = position;
  const ignoresCheck = !position.variant.hasCheck;
  // The king is lifted first, or it would seem to shelter the square behind it.
  const low = position.occupied(0) & ~bitIn(0, king);
  const high = position.occupied(1) & ~bitIn(1, king);
  let end = start;
  for (let half = 0; half < 2; half++) {
    const steps = (KING_REACH[king * 2 + half] ?? 0) & ~position.ofSide(turn, half);
    for (let rest = steps; rest !== 0; rest &= rest - 1) {
      const to = firstIn(half, rest);
      if (ignoresCheck || !isAttacked(position, to, turn ^ 1, low, high)) moves[end++] = king | (to << 6);
    }
  }
  return end;
}

/** A list of moves that the functions below share. Each is done with it before it returns. */
const scratch = new Uint16Array(MAX_MOVES);

export function listMoves(position: Position): Move[] {
  return Array.from(scratch.subarray(0, generateMoves(position, scratch)));
}

export function hasMove(position: Position): boolean {
  return generateMoves(position, scratch) > 0;
}

export function isLegal(position: Position, move: Move): boolean {
  for (let index = generateMoves(position, scratch) - 1; index >= 0; index--) {
    if (scratch[index] === move) return true;
  }
  return false;
}

/** How many sequences of `depth` legal moves there are: the usual proof, and measure, of a move generator. */
export function perft(position: Position, depth: number): number {
  return depth === 0 ? 1 : countLeaves(position.clone(), depth, new Uint16Array(depth * MAX_MOVES), 0);
}

function countLeaves(position: Position, depth: number, moves: Uint16Array, start: number): number {
  const end = generateMoves(position, moves, start);
  if (depth === 1) return end - start;
  let leaves = 0;
  for (let index = start; index < end; index++) {
    const move = moves[index] ?? 0;
    const undo = position.make(move);
    leaves += countLeaves(position, depth - 1, moves, end);
    position.unmake(move, undo);
  }
  return leaves;
}
