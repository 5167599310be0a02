import { expect, test } from 'vitest';
import { START_FEN } from '../fen.ts';
import { readPgn } from './read.ts';
import { choicesAt, movesTo, previousOf, promoted, withMove, withoutMove } from './tree.ts';
import { writePgn } from './write.ts';

const { document: tree } = [...readPgn('1. e4 e5 (1... c5 2. Nf3 (2. c3)) (1... e6) 2. f4')]
  .find(Boolean)
  .check();
const shown = ({ tree, path }) => [
  writePgn({ rules: 'standard', fen: START_FEN, tags: {}, tree })
    .split('\n\n')[1]
    .replaceAll(/\d\.+ | \*/g, ''),
  movesTo(tree, path)
    .map(({ san }) => san)
    .join(' '),
];

test('one steps into variations and out of them', () => {
  expect(choicesAt(tree, [0])).toEqual([[1], [1, 0, 0], [1, 1, 0]]);
  expect([[1, 0, 1, 0, 0], [1, 0, 0], [0]].map(previousOf)).toEqual([[1, 0, 0], [0], []]);
});

test.each([
  [
    'a known move is followed',
    withMove({ tree, path: [0] }, { uci: 'e7e6', san: 'e6' }),
    'e4 e5 ( c5 Nf3 ( c3 ) ) ( e6 ) f4',
    'e4 e6',
  ],
  [
    'a new move branches',
    withMove({ tree, path: [] }, { uci: 'd2d4', san: 'd4' }),
    'e4 ( d4 ) e5 ( c5 Nf3 ( c3 ) ) ( e6 ) f4',
    'd4',
  ],
  [
    'a line grows',
    withMove({ tree, path: [1, 1, 0] }, { uci: 'd2d4', san: 'd4' }),
    'e4 e5 ( c5 Nf3 ( c3 ) ) ( e6 d4 ) f4',
    'e4 e6 d4',
  ],
  [
    'a variation is promoted',
    promoted({ tree, path: [1, 0, 1] }),
    'e4 c5 ( e5 f4 ) ( e6 ) Nf3 ( c3 )',
    'e4 c5 Nf3',
  ],
  ['a deleted move leaves its variations', withoutMove({ tree, path: [1] }), 'e4 c5 ( e6 ) Nf3 ( c3 )', 'e4'],
  ['a variation is deleted', withoutMove({ tree, path: [1, 0, 0] }), 'e4 e5 ( e6 ) f4', 'e4'],
])('%s', (_, study, ...expected) => {
  expect(shown(study)).toEqual(expected);
});
