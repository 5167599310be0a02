import { expect, test } from 'vitest';
import { noChance } from '../../chance/chance.ts';
import { checkedKing, legalMoves } from './board.ts';
import { parseFen, START_FEN } from './fen.ts';
import { accepted, play, reasonOf, stateAt, tryMove } from './fixtures.test-kit.ts';
import { chess } from './game.ts';

const at = (fen: string) => stateAt(fen, 'original');

test('there is no check, and capturing the king wins and leaves its side no score', () => {
  const mate = accepted(tryMove(play(at(START_FEN), ['f3', 'e5', 'g4']), 'Qh4'));
  expect(mate.events[0]?.san).toBe('Qh4');
  expect(mate.state.outcome ?? mate.state.check).toBeUndefined();

  const end = play(mate.state, ['a3', 'Qxe1']);
  expect(end.outcome).toEqual({ winner: 'black', reason: 'king-captured' });
  expect(end.score).toEqual({ white: 0, black: 38 });
  const shown = accepted(parseFen(end.fen, 'original'));
  expect([legalMoves(shown), checkedKing(shown)]).toEqual([[], undefined]);
});

test('a king may step into attack, and take the other king', () => {
  expect(play(at('k7/8/K7/8/8/8/8/8 w - -'), ['Ka7', 'Kxa7']).outcome?.winner).toBe('black');
});

test('a pinned piece may move, and so counts as a rival in SAN', () => {
  const step = accepted(tryMove(at('k3r3/8/8/8/8/8/4N3/1N2K3 w - -'), 'e2c3'));
  expect(step.events[0]?.san).toBe('Nec3');
});

test('there is no castling', () => {
  const state = at('4k3/8/8/8/8/8/8/R3K2R w KQ -');
  expect(state.fen).toBe('4k3/8/8/8/8/8/8/R3K2R w - - 0 1');
  expect(reasonOf(tryMove(state, 'O-O'))).toBe('cannot-castle');
  expect(reasonOf(tryMove(state, 'e1g1'))).toBe('cannot-move-that-way');
});

test('there is no en passant', () => {
  const state = play(at(START_FEN), ['e4', 'a6', 'e5', 'd5']);
  expect(reasonOf(tryMove(state, 'e5d6'))).toBe('pawn-needs-capture');
});

test('a pawn on the last rank stays a pawn, and goes no further', () => {
  const state = at('8/P6k/8/8/8/8/8/K7 w - -');
  expect(reasonOf(tryMove(state, 'a8=Q'))).toBe('cannot-move-that-way');
  const after = play(state, ['a8', 'Kh6']);
  expect(after.fen).toBe('P7/8/7k/8/8/8/8/K7 w - - 1 2');
  expect(chess.legal(after, 'white')).toHaveLength(3);
});

test('a player with no move at all draws', () => {
  expect(play(at('KP6/PP6/8/8/8/8/8/7k b - -'), ['Kh2']).outcome).toEqual({ reason: 'stalemate' });
});

test('repetition and fifty moves end the game, but bare kings do not', () => {
  const kings = at('k7/8/8/8/8/8/8/K7 w - - 0 1');
  const cycle = ['Kb1', 'Kb8', 'Ka1', 'Ka8'];
  expect(play(kings, cycle).outcome).toBeUndefined();
  expect(play(kings, [...cycle, ...cycle]).outcome).toEqual({ reason: 'repetition' });
  expect(play(at('k7/8/8/8/8/8/8/K7 w - - 99 80'), ['Kb1']).outcome).toEqual({ reason: 'fifty-moves' });
});

test('running out of time loses even to a bare king', () => {
  const { state } = chess.timeOut(at('k6q/8/8/8/8/8/8/1K6 b - -'), 'black', noChance);
  expect(state.outcome).toEqual({ winner: 'white', reason: 'timeout' });
});

test('a game may start with either king under attack, but not without one', () => {
  const starts = (fen: string) => chess.options.safeParse({ rules: 'original', fen }).success;
  expect(starts('k6P/8/8/8/8/8/8/R6K w - -')).toBe(true);
  expect(starts('k7/8/8/8/8/8/8/R7 w - -')).toBe(false);
  expect(starts('k7/8/8/8/8/8/8/R7 b - -')).toBe(false);
});
