import { piecesOf } from '@turnhall/shared/games/chess/board';
import { START_FEN } from '@turnhall/shared/games/chess/fen';
import { restoreFen } from '@turnhall/shared/games/chess/fen-codec';
import type { Color } from '@turnhall/shared/games/chess/piece';
import { expect, test } from 'vitest';
import { cursorAfter } from './cursor.ts';

const pieces = piecesOf(restoreFen(START_FEN, 'standard'));
const press = (key: string, square: string, bottom: Color = 'white', more = {}) =>
  cursorAfter({ key, code: '', shiftKey: false, ...more }, square, pieces, bottom);

test('the cursor moves as the board is drawn, and stops at its edge', () => {
  expect([press('ArrowUp', 'e2'), press('ArrowUp', 'e2', 'black')]).toEqual(['e3', 'e1']);
  expect([press('ArrowLeft', 'a4'), press('End', 'c4'), press('PageUp', 'c4')]).toEqual(['a4', 'h4', 'c8']);
  expect(press('Tab', 'e2')).toBeUndefined();
});

test('a letter goes round the near side’s pieces, and with Shift the far side’s', () => {
  expect(['e2', 'b1', 'g1'].map((square) => press('n', square))).toEqual(['b1', 'g1', 'b1']);
  expect(press('K', 'e2', 'white', { shiftKey: true })).toBe('e8');
  expect(press('q', 'e2', 'black')).toBe('d8');
});

test('a letter is known on a keyboard that is writing Korean', () => {
  expect(press('ㅏ', 'e2', 'white', { code: 'KeyK' })).toBe('e1');
});
