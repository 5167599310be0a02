import { expect, test } from 'vitest';
import { parseFen, START_FEN } from './fen.ts';
import { accepted } from './fixtures.test-kit.ts';
import { scoreOf } from './score.ts';

const score = (fen: string) => scoreOf(accepted(parseFen(fen)));

test('each side starts at 38', () => {
  expect(score(START_FEN)).toEqual({ white: 38, black: 38 });
});

test('doubled pawns count half', () => {
  expect(score('1kr5/p1pb4/1p2q3/8/5NQ1/5P1P/5PP1/4RK2 w - - 0 1')).toEqual({ white: 19.5, black: 20 });
});

test("pawns share a file however far apart they are, but not with the opponent's", () => {
  expect(score('k7/7P/7p/8/7P/8/7P/K7 w - -')).toEqual({ white: 1.5, black: 1 });
});
