import { expect, test } from 'vitest';
import { isRefusal } from '../../contract/game.ts';
import { playMove } from './board.ts';
import { makeFen, parseFen, SHUFFLED_STARTS, START_FEN, shuffledStart } from './fen.ts';
import { restoreFen } from './fen-codec.ts';
import { accepted } from './fixtures.test-kit.ts';

test('the starts are 960 different ones, with the king between the rooks and unlike bishops', () => {
  const ranks = Array.from({ length: SHUFFLED_STARTS }, (_, number) => shuffledStart(number).slice(0, 8));
  expect(new Set(ranks).size).toBe(960);
  expect(ranks.filter((rank) => !/r.*k.*r/.test(rank) || !/b(..)*b/.test(rank))).toEqual([]);
  expect([ranks[0], shuffledStart(518), ranks[959]]).toEqual(['bbqnnrkr', START_FEN, 'rkrnnqbb']);
});

test.each([
  ['1rk3r1/8/8/8/8/8/8/1RK3R1 w GBgb - 0 1', 'KQkq'],
  ['rr2k3/8/8/8/8/8/8/4K1RR w Gb - 0 1', 'Gb'],
  ['rr2k3/8/8/8/8/8/8/4K1RR w Ha - 0 1', 'Kq'],
  ['4k3/8/8/8/8/8/4K3/R6R w HAkq - 0 1', '-'],
])('%s is written with the rights %s, and read back', (fen, rights) => {
  const position = accepted(parseFen(fen, 'chess960'));
  expect(makeFen(position).split(' ')[2]).toBe(rights);
  expect(restoreFen(makeFen(position), 'chess960')).toEqual(position);
});

test('standard chess reads Shredder’s letters too', () => {
  expect(makeFen(accepted(parseFen(START_FEN.replace('KQkq', 'HAha'))))).toBe(START_FEN);
});

test.each([
  ['the king stays', '6KR', 'O-O', 'g1h1 5RK1'],
  ['the two swap', '5KR1', 'f1g1', 'f1g1 5RK1'],
  ['the king’s new square is named', 'RK5R', 'b1g1', 'b1h1 R4RK1'],
  ['a step to that square is a step', 'RK5R', 'b1c1', 'b1c1 R1K4R'],
  ['the rook’s new square is taken', 'RK1N4', 'O-O-O', 'cannot-castle'],
  ['the rook was shielding the king', 'rRK5', 'c1b1', 'cannot-castle'],
])('castling when %s', (_, rank, move, result) => {
  const played = playMove(accepted(parseFen(`4k3/8/8/8/8/8/8/${rank} w KQ - 0 1`, 'chess960')), move);
  expect(isRefusal(played) ? played.reason : `${played.uci} ${played.fen.split(/[/ ]/)[7]}`).toBe(result);
});
