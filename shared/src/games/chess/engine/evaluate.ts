import { KING_REACH, KNIGHT_REACH, STEPS, TO_EDGE } from '../geometry.ts';
import {
  BISHOP,
  BLACK,
  EMPTY,
  KING,
  type Kind,
  KNIGHT,
  PAWN,
  QUEEN,
  ROOK,
  type Side,
  WHITE,
} from '../piece.ts';
import type { Position } from '../position.ts';
import { fileOf, firstIn, rankFor, rankOf, type Square, sizeOf } from '../square.ts';
import { centrality, ENDGAME, MIDDLEGAME, VALUES } from './placement.ts';

const FILE_A = 0x01010101;
const FULL_PHASE = 24;
const PHASES = [0, 0, 1, 1, 2, 4, 0];
const MOBILITY = [0, 0, 4, 4, 2, 1, 0];
const KING_PRESSURE = [0, 0, 3, 2, 3, 5, 0];
const PASSED_PAWN = [0, 8, 12, 24, 44, 78, 125, 0];
const TEMPO = 12;

// The running sums of one evaluation, from White's side. They live here so that it allocates nothing.
let middlegame = 0;
let endgame = 0;
let pressure = 0;

function distance(a: Square, b: Square): number {
  return Math.max(Math.abs(fileOf(a) - fileOf(b)), Math.abs(rankOf(a) - rankOf(b)));
}

function filesAround(file: number): number {
  return (file > 0 ? FILE_A << (file - 1) : 0) | (file < 7 ? FILE_A << (file + 1) : 0);
}

/** The squares of one half that are on a later rank than `square`, as `side` advances. */
function ahead(side: Side, square: Square, half: number): number {
  const firstRank = (side === WHITE ? rankOf(square) + 1 : rankOf(square)) - 4 * half;
  const fromThere = firstRank <= 0 ? -1 : firstRank >= 4 ? 0 : -1 << (8 * firstRank);
  return side === WHITE ? fromThere : ~fromThere;
}

function pawnsAhead(position: Position, owner: Side, side: Side, square: Square, files: number): number {
  const low = position.ofKind(PAWN, 0) & position.ofSide(owner, 0) & files & ahead(side, square, 0);
  const high = position.ofKind(PAWN, 1) & position.ofSide(owner, 1) & files & ahead(side, square, 1);
  return sizeOf(low) + sizeOf(high);
}

function weighPawn(position: Position, side: Side, square: Square, sign: number): void {
  const file = FILE_A << fileOf(square);
  const beside = filesAround(fileOf(square));
  const isDoubled = pawnsAhead(position, side, side, square, file) > 0;
  const weakness = (isDoubled ? 14 : 0) + (position.count(side, PAWN, beside) === 0 ? 12 : 0);
  middlegame -= sign * weakness;
  endgame -= sign * weakness;
  // A passed pawn is worth more only if it can promote.
  if (
    !position.variant.hasPromotion ||
    isDoubled ||
    pawnsAhead(position, side ^ 1, side, square, file | beside) > 0
  )
    return;
  const rank = rankFor(side, square);
  const escort = distance(position.kingOf(side ^ 1), square) - distance(position.kingOf(side), square);
  middlegame += sign * ((PASSED_PAWN[rank] ?? 0) >> 1);
  endgame += sign * ((PASSED_PAWN[rank] ?? 0) + 2 * escort * (rank - 1));
}

/** Counts the squares that a piece reaches, and adds to `pressure` for those beside the enemy king. */
function reachOf(position: Position, side: Side, kind: Kind, square: Square, king: Square): number {
  let reach = 0;
  let near = 0;
  if (kind === KNIGHT) {
    for (let half = 0; half < 2; half++) {
      const jumps = KNIGHT_REACH[square * 2 + half] ?? 0;
      reach += sizeOf(jumps & ~position.ofSide(side, half));
      near += sizeOf(jumps & (KING_REACH[king * 2 + half] ?? 0));
    }
  }
  // The four straight directions come first, and then the diagonals.
  for (
    let direction = kind === BISHOP ? 4 : 0;
    kind !== KNIGHT && direction < (kind === ROOK ? 4 : 8);
    direction++
  ) {
    let to = square;
    for (let left = TO_EDGE[square * 8 + direction] ?? 0; left > 0; left--) {
      to += STEPS[direction] ?? 0;
      reach += 1;
      near += ((KING_REACH[king * 2 + (to >> 5)] ?? 0) >>> to) & 1;
      if (position.at(to) !== EMPTY) break;
    }
  }
  pressure += near * (KING_PRESSURE[kind] ?? 0);
  return reach;
}

/** Adds one side's terms to the sums, and returns its share of the phase. */
function weighSide(position: Position, side: Side): number {
  const sign = side === WHITE ? 1 : -1;
  const enemyKing = position.kingOf(side ^ 1);
  let phase = 0;
  pressure = 0;
  for (let half = 0; half < 2; half++) {
    for (let rest = position.ofSide(side, half); rest !== 0; rest &= rest - 1) {
      const square = firstIn(half, rest);
      const kind = position.at(square) & 7;
      const index = kind * 64 + (square ^ (56 * side));
      const file = FILE_A << fileOf(square);
      phase += PHASES[kind] ?? 0;
      middlegame += sign * (MIDDLEGAME[index] ?? 0);
      endgame += sign * (ENDGAME[index] ?? 0);
      if (kind === PAWN) {
        weighPawn(position, side, square, sign);
      } else if (kind === KING) {
        const shield =
          (KING_REACH[square * 2 + half] ?? 0) & position.ofKind(PAWN, half) & position.ofSide(side, half);
        middlegame +=
          sign * (14 * Math.min(3, sizeOf(shield)) - (position.count(side, PAWN, file) === 0 ? 25 : 0));
      } else {
        const mobility =
          sign * (MOBILITY[kind] ?? 0) * (reachOf(position, side, kind, square, enemyKing) - 5);
        const isOnOpenFile = kind === ROOK && position.count(side, PAWN, file) === 0;
        middlegame += mobility + (isOnOpenFile ? sign * 20 : 0);
        endgame += mobility;
      }
    }
  }
  const pair = position.count(side, BISHOP) >= 2 ? 35 : 0;
  middlegame += sign * (pair + Math.min(300, (pressure * pressure) >> 2));
  endgame += sign * pair;
  return phase;
}

function piecesWorth(position: Position, side: Side): number {
  let worth = 0;
  for (let kind = KNIGHT; kind <= QUEEN; kind++) worth += position.count(side, kind) * (VALUES[kind] ?? 0);
  return worth;
}

/** With few pieces left, whether the leader can win at all, and how near the other king is to being mated. */
function inLateEndgame(position: Position, score: number): number {
  const leader = score > 0 ? WHITE : BLACK;
  const lead = piecesWorth(position, leader) - piecesWorth(position, leader ^ 1);
  if (lead < 400) return position.count(leader, PAWN) === 0 ? Math.trunc(score / 8) : score;
  const hunted = position.kingOf(leader ^ 1);
  const hunter = position.kingOf(leader);
  const apart = Math.abs(fileOf(hunted) - fileOf(hunter)) + Math.abs(rankOf(hunted) - rankOf(hunter));
  return score + Math.sign(score) * (15 * (6 - centrality(hunted)) + 12 * (14 - apart));
}

/** How good the position is for the side to move, in hundredths of a pawn. Both kings must be on the board. */
export function evaluate(position: Position): number {
  middlegame = 0;
  endgame = 0;
  const phase = Math.min(FULL_PHASE, weighSide(position, WHITE) + weighSide(position, BLACK));
  const blended = Math.trunc((middlegame * phase + endgame * (FULL_PHASE - phase)) / FULL_PHASE);
  const score = phase <= 6 ? inLateEndgame(position, blended) : blended;
  return (position.turn === WHITE ? score : -score) + TEMPO;
}
