import type { Mark } from '@turnhall/shared/games/chess/pgn/tree';
import { expect, test } from 'vitest';
import { inkOf, toggled } from './marks.ts';

const NONE = { shiftKey: false, ctrlKey: false, altKey: false, metaKey: false };

test('the held keys choose the ink', () => {
  const held = [
    {},
    { shiftKey: true },
    { ctrlKey: true },
    { altKey: true },
    { shiftKey: true, altKey: true },
  ];
  expect(held.map((keys) => inkOf({ ...NONE, ...keys }))).toEqual([
    undefined,
    'red',
    'red',
    'blue',
    'yellow',
  ]);
});

test('a mark drawn again goes, or takes the new ink, and leaves its reverse alone', () => {
  const there: Mark = { from: 'e2', to: 'e4', ink: 'green' };
  const back: Mark = { from: 'e4', to: 'e2', ink: 'green' };
  expect(toggled([there, back], { ...there })).toEqual([back]);
  expect(toggled([there, back], { ...there, ink: 'red' })).toEqual([back, { ...there, ink: 'red' }]);
});
