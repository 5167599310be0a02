import { BLACK, type Kind, PIECE_LETTERS, pieceOf } from './piece.ts';
import { makeSquare, NO_SQUARE, parseSquare, type Square } from './square.ts';

/** Source, target and promotion in 15 bits. Castling is the king's move of two squares, or in a shuffled array onto its rook. */
export type Move = number;
export const NO_MOVE = 0;

/** More moves than sixteen pieces can have in any position, by either rules. */
export const MAX_MOVES = 512;

export const moveOf = (from: Square, to: Square, promotion: Kind = 0): Move =>
  from | (to << 6) | (promotion << 12);
export const sourceOf = (move: Move): Square => move & 63;
export const targetOf = (move: Move): Square => (move >> 6) & 63;
/** 0 if the move is no promotion. */
export const promotionOf = (move: Move): Kind => move >> 12;

export function makeUci(move: Move): string {
  const squares = makeSquare(sourceOf(move)) + makeSquare(targetOf(move));
  const promotion = promotionOf(move);
  return promotion ? squares + PIECE_LETTERS.charAt(pieceOf(BLACK, promotion)) : squares;
}

/** Reads exact UCI, without asking whether the move is legal. Anything else is `NO_MOVE`. */
export function parseUci(text: string): Move {
  if (text.length !== 4 && text.length !== 5) return NO_MOVE;
  const from = parseSquare(text);
  const to = parseSquare(text, 2);
  if (from === NO_SQUARE || to === NO_SQUARE) return NO_MOVE;
  if (text.length === 4) return moveOf(from, to);
  const promotion = '  nbrq'.indexOf(text.charAt(4));
  return promotion > 0 ? moveOf(from, to, promotion) : NO_MOVE;
}
