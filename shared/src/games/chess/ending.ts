import { isInCheck } from './attacks.ts';
import { hasMove } from './generate.ts';
import {
  BISHOP,
  BLACK,
  type Color,
  colorOf,
  EMPTY,
  KNIGHT,
  PAWN,
  QUEEN,
  ROOK,
  type Side,
  WHITE,
} from './piece.ts';
import type { Position } from './position.ts';
import { NO_SQUARE, parseSquare } from './square.ts';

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

/** A reversible move is no promotion, so it is four characters and a space. */
const WIDTH = 5;
/** Each side must go away and come back. */
const SHORTEST_CYCLE = 4;

/**
 * How often a position has arisen. The last `reversible` of the `moves` that led to it are walked backwards
 * while the squares that differ are counted, so that a game need keep no list of its positions.
 */
export function countOccurrences(position: Position, moves: string, reversible: number): number {
  if (reversible < SHORTEST_CYCLE) return 1;
  const earlier = position.board.slice();
  let occurrences = 1;
  let differences = 0;
  for (let back = 1; back <= reversible; back++) {
    const index = moves.length + 1 - back * WIDTH;
    const from = parseSquare(moves, index);
    const to = parseSquare(moves, index + 2);
    const piece = earlier[to] ?? EMPTY;
    earlier[from] = piece;
    earlier[to] = EMPTY;
    differences += Number(position.at(from) === EMPTY) - Number(position.at(from) === piece);
    differences += Number(position.at(to) === piece) - Number(position.at(to) === EMPTY);
    if (differences === 0 && back % 2 === 0) occurrences++;
  }
  return occurrences;
}
