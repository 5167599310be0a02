import { type Side, WHITE } from './piece.ts';

/** 0 is a1, 7 is h1 and 63 is h8. Files and ranks count from 0 too. */
export type Square = number;
export const NO_SQUARE = -1;

const LETTER_A = 97;
const DIGIT_1 = 49;

export const squareAt = (file: number, rank: number): Square => rank * 8 + file;
export const fileOf = (square: Square): number => square & 7;
export const rankOf = (square: Square): number => square >> 3;
export const isOnBoard = (file: number, rank: number): boolean =>
  file >= 0 && file < 8 && rank >= 0 && rank < 8;

/** The rank as a side sees it: its pawns start on 1 and end on 7. */
export const rankFor = (side: Side, square: Square): number => rankOf(square) ^ (side * 7);
/** What a pawn's step adds to its square. */
export const forwardFor = (side: Side): number => (side === WHITE ? 8 : -8);

export const SQUARES: readonly Square[] = Array.from({ length: 64 }, (_, square) => square);
const NAMES = SQUARES.map((square) =>
  String.fromCharCode(LETTER_A + fileOf(square), DIGIT_1 + rankOf(square)),
);

export const makeSquare = (square: Square): string => NAMES[square] ?? '-';

/** The square that the two characters at `index` name, or `NO_SQUARE`. */
export function parseSquare(text: string, index = 0): Square {
  const file = text.charCodeAt(index) - LETTER_A;
  const rank = text.charCodeAt(index + 1) - DIGIT_1;
  return isOnBoard(file, rank) ? squareAt(file, rank) : NO_SQUARE;
}

/**
 * A set of squares is two 32-bit words, because a BigInt would be allocated. Half 0 holds ranks 1 to 4 and
 * half 1 the rest; a table of sets keeps the two side by side.
 */
export type Half = number;

/** The square's bit if it lies in that half, or else 0. */
export const bitIn = (half: Half, square: Square): number => (square >> 5 === half ? 1 << square : 0);

/** The lowest square of a word that is not empty. `word &= word - 1` then takes it out. */
export const firstIn = (half: Half, word: number): Square => (half << 5) + 31 - Math.clz32(word & -word);

export function sizeOf(word: number): number {
  let size = 0;
  for (let rest = word; rest !== 0; rest &= rest - 1) size++;
  return size;
}
