import { describe, expect, test } from 'vitest';
import { noChance } from '../../chance/chance.ts';
import { SPECTATORS } from '../../contract/game.ts';
import { START_FEN } from './fen.ts';
import { accepted, play, randomGame, stateAt, tryMove } from './fixtures.test-kit.ts';
import { chess } from './game.ts';

const KNIGHTS_OUT_AND_BACK = ['Nf3', 'Nf6', 'Ng1', 'Ng8'];

describe('options', () => {
  test('defaults are filled in', () => {
    for (const options of [undefined, {}]) {
      expect(chess.options.parse(options)).toStrictEqual({ rules: 'standard', fen: START_FEN });
    }
  });

  test('the FEN is normalised, and stays so when the options are read again', () => {
    const options = chess.options.parse({ fen: ' "k7/8/8/8/8/8/P7/7K b KQ –" ' });
    expect(options.fen).toBe('k7/8/8/8/8/8/P7/7K b - - 0 1');
    expect(chess.options.parse(options)).toEqual(options);
    expect(chess.toAct(chess.setup(options, noChance).state)).toEqual(['black']);
  });

  test.each([
    ['fen-kings', { fen: '8/8/8/8/8/8/8/8 w - -' }],
    ['fen-game-over', { fen: 'k7/8/1Q6/8/8/8/8/7K b - -' }],
    ['fen-game-over', { fen: 'k7/8/8/8/8/8/8/7K w - -' }],
    ['fen-game-over', { fen: 'k7/8/8/8/8/8/P7/7K w - - 100 80' }],
    ['fen-counters', { fen: 'k7/8/8/8/8/8/P7/7K w - - 0 99999' }],
    ['empty-clock', { clock: { initialSeconds: 0, incrementSeconds: 0 } }],
  ])('%s is the reason to refuse %j', (reason, options) => {
    expect(chess.options.safeParse(options).error?.issues[0]).toMatchObject({
      code: 'custom',
      params: { reason },
    });
  });

  test.each([
    { colour: 'white' },
    { rules: 'atomic' },
    { clock: { initialSeconds: 10_801, incrementSeconds: 0 } },
    { clock: { initialSeconds: 60, incrementSeconds: -1 } },
    { clock: { initialSeconds: 60, incrementSeconds: 0, delay: 1 } },
  ])('%j is refused', (options) => {
    expect(chess.options.safeParse(options).success).toBe(false);
  });

  test('the clock sets the timing, in whole milliseconds', () => {
    expect(chess.timing(chess.options.parse({}))).toEqual({ kind: 'none' });
    const options = chess.options.parse({ clock: { initialSeconds: 1.1, incrementSeconds: 2 } });
    expect(chess.timing(options)).toEqual({ kind: 'clock', initialMs: 1100, incrementMs: 2000 });
  });
});

test('a move is told as an event, and the view shows the last move and a check', () => {
  expect(chess.view(stateAt(), SPECTATORS)).toStrictEqual({
    fen: START_FEN,
    score: { white: 38, black: 38 },
  });
  const { state, events } = accepted(tryMove(play(stateAt(), ['f3', 'e5', 'g4']), 'qh4'));
  expect(events).toEqual([{ type: 'move', seat: 'black', uci: 'd8h4', san: 'Qh4#' }]);
  expect(chess.view(state, SPECTATORS)).toMatchObject({ lastMove: 'd8h4', check: true });
  expect(chess.outcome(state)).toEqual({ winner: 'black', reason: 'checkmate' });
  expect(chess.toAct(state)).toEqual([]);
});

test('mate outranks the fifty-move rule', () => {
  expect(play(stateAt('k7/8/1K6/8/8/8/8/7R w - - 99 80'), ['Rh8']).outcome?.reason).toBe('checkmate');
});

test('a position with other castling rights is another position', () => {
  const cycle = ['Rh2', 'Kd8', 'Rh1', 'Ke8'];
  const twice = play(stateAt('4k3/8/8/8/8/8/8/4K2R w K -'), [...cycle, ...cycle]);
  expect(twice.outcome).toBeUndefined();
  expect(play(twice, ['Rh2']).outcome).toEqual({ reason: 'repetition' });
});

test('a position with the other side to move is another position', () => {
  const losesATempo = ['Kb1', 'Kg8', 'Kb2', 'Kh8', 'Ka1', 'Kg8', 'Kb1', 'Kg7', 'Ka1', 'Kh8'];
  expect(play(stateAt('7k/8/8/8/8/8/P7/K7 w - -'), losesATempo).outcome).toBeUndefined();
});

test('twin pieces that change places repeat the position', () => {
  const swap = ['a1a2', 'Kg8', 'b1a1', 'Kh8', 'a2b2', 'Kg8', 'b2b1', 'Kh8'];
  const state = play(stateAt('7k/8/8/8/8/8/8/RR5K w - -'), [...swap, 'Kg1', 'Kh7', 'Kh1', 'Kh8']);
  expect(state.outcome).toEqual({ reason: 'repetition' });
});

test('moves that were taken back do not count towards a repetition, and the rest still do', () => {
  const nearly = play(stateAt(), [...KNIGHTS_OUT_AND_BACK, 'Nf3', 'Nf6', 'Ng1']);
  const back = chess.duel?.takeBack(chess.duel.takeBack(nearly, 2), 3) ?? nearly;
  const second = play(back, ['Ng1', 'Ng8']);
  expect(second.outcome).toBeUndefined();
  expect(play(second, KNIGHTS_OUT_AND_BACK).outcome).toEqual({ reason: 'repetition' });
});

test('taking back any number of plies gives exactly the earlier state', () => {
  const plies = [...randomGame(stateAt(), 3)];
  const end = plies.at(-1)?.after ?? stateAt();
  expect(chess.duel?.plies(end)).toBe(plies.length);
  plies.forEach(({ before }, index) => {
    expect(chess.duel?.takeBack(end, plies.length - index)).toStrictEqual(before);
  });
});

test('a state is small plain JSON that a move leaves alone and that plays on alike once restored', () => {
  for (const { before, after, event } of randomGame(stateAt(), 1)) {
    const saved = JSON.stringify(before);
    expect(saved).not.toContain('null');
    expect(saved.length).toBeLessThan(320 + 5.1 * before.plies);
    const restored = JSON.parse(saved);
    expect(accepted(tryMove(restored, event.uci)).state).toStrictEqual(after);
    expect(restored).toStrictEqual(before);
  }
});
