import type { Square } from './square.ts';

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
