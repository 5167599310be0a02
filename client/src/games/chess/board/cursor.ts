import type { Color, Role } from '@turnhall/shared/games/chess/piece';
import { type Pieces, placeOf, rowsFor, squareAt } from './squares.ts';

const STEPS: Record<string, [columns: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
  PageUp: [0, -7],
  PageDown: [0, 7],
};

const ROLES: Record<string, Role> = { k: 'king', q: 'queen', r: 'rook', b: 'bishop', n: 'knight', p: 'pawn' };

type Key = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

/** The Latin letter on a key, even while the keyboard is writing Korean. */
export function letterOf({ key, code }: Key): string | undefined {
  return (/^[a-z]$/i.test(key) ? key : /^Key(.)$/.exec(code)?.[1])?.toLowerCase();
}

/** Where a key takes the focus, which may be nowhere new; nothing if the key is not one that moves it. */
export function cursorAfter(key: Key, square: string, pieces: Pieces, bottom: Color): string | undefined {
  const step = STEPS[key.key];
  if (step) {
    const { column, row } = placeOf(square, bottom);
    const onBoard = (place: number) => Math.max(0, Math.min(7, place));
    return squareAt(onBoard(column + step[0]), onBoard(row + step[1]), bottom);
  }
  const role = ROLES[letterOf(key) ?? ''];
  if (!role) return undefined;
  const found = rowsFor(bottom)
    .flat()
    .filter((other) => {
      const piece = pieces.get(other);
      return piece?.role === role && (piece.color === bottom) !== key.shiftKey;
    });
  return found[found.indexOf(square) + 1] ?? found[0] ?? square;
}
