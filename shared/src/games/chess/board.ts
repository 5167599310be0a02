import type { Refusal } from '../../contract/game.ts';
import { isInCheck } from './attacks.ts';
import { makeFen } from './fen-codec.ts';
import { listMoves } from './generate.ts';
import { makeUci } from './move.ts';
import { parseMove } from './parse-move.ts';
import { type Color, colorOf, EMPTY, type Role, roleOf, sideOf } from './piece.ts';
import type { Position } from './position.ts';
import type { MoveFault } from './refusals.ts';
import { makeMoveWithSan } from './san.ts';
import { makeSquare, SQUARES } from './square.ts';

// The rules in plain strings, for pages and terminals. Nothing here changes its arguments.

export type { Position } from './position.ts';

export interface PlayedMove {
  position: Position;
  uci: string;
  san: string;
  fen: string;
}

/** The pieces by the name of their square. */
export function piecesOf(position: Position): Map<string, { color: Color; role: Role }> {
  const pieces = new Map<string, { color: Color; role: Role }>();
  for (const square of SQUARES) {
    const piece = position.at(square);
    if (piece !== EMPTY)
      pieces.set(makeSquare(square), { color: colorOf(sideOf(piece)), role: roleOf(piece) });
  }
  return pieces;
}

export function turnOf(position: Position): Color {
  return colorOf(position.turn);
}

/** In UCI: castling is `e1g1`, and a promotion `e7e8q`. */
export function legalMoves(position: Position): string[] {
  return listMoves(position).map(makeUci);
}

/** The square of the king that is in check, if one is. */
export function checkedKing(position: Position): string | undefined {
  return isInCheck(position) ? makeSquare(position.kingOf(position.turn)) : undefined;
}

/** Plays a move as people type it. */
export function playMove(position: Position, text: string): PlayedMove | Refusal<MoveFault> {
  const move = parseMove(position, text);
  if (typeof move !== 'number') return move;
  const next = position.clone();
  const san = makeMoveWithSan(next, move);
  return { position: next, uci: makeUci(move), san, fen: makeFen(next) };
}
