import type { Color, Role } from '@turnhall/shared/games/chess/piece';

export interface Piece {
  color: Color;
  role: Role;
}

/** By the name of their square, such as `e4`. */
export type Pieces = ReadonlyMap<string, Piece>;

export interface Path {
  from: string;
  to: string;
}

const FILES = 'abcdefgh';
const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];

export const fileOf = (square: string) => FILES.indexOf(square.charAt(0));
export const rankOf = (square: string) => Number(square.charAt(1)) - 1;

export const SQUARES = EIGHT.flatMap((rank) => EIGHT.map((file) => `${FILES[file]}${rank + 1}`));

export function pathOf(uci: string): Path {
  return { from: uci.slice(0, 2), to: uci.slice(2, 4) };
}

/** The squares as they are drawn: the top row first, each from the left. */
export function rowsFor(bottom: Color): string[][] {
  const ranks = EIGHT.map((rank) => SQUARES.slice(rank * 8, rank * 8 + 8));
  return bottom === 'white' ? ranks.toReversed() : ranks.map((rank) => rank.toReversed());
}

export function placeOf(square: string, bottom: Color): { column: number; row: number } {
  const [file, rank] = [fileOf(square), rankOf(square)];
  return bottom === 'white' ? { column: file, row: 7 - rank } : { column: 7 - file, row: rank };
}

export function squareAt(column: number, row: number, bottom: Color): string | undefined {
  return rowsFor(bottom)[row]?.[column];
}

export function squareUnder(
  board: HTMLElement | null,
  { clientX, clientY }: PointerEvent,
  bottom: Color,
): string | undefined {
  const box = board?.getBoundingClientRect();
  if (!box) return undefined;
  const eighth = (offset: number) => Math.floor((offset / box.width) * 8);
  return squareAt(eighth(clientX - box.left), eighth(clientY - box.top), bottom);
}
