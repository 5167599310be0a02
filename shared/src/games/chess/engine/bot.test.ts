import { expect, test } from 'vitest';
import { noChance, seededChance } from '../../../chance/chance.ts';
import { BOT_LEVELS } from '../../../contract/game.ts';
import { accepted } from '../fixtures.test-kit.ts';
import { chess } from '../game.ts';

/** Plays until the game ends or `plies` are made. */
function playOut({ fen, rules, white, black, plies, seed = 1, timeLeftMs }) {
  const options = chess.options.parse({ fen, rules });
  const chance = seededChance(seed);
  const events = [];
  let { state } = chess.setup(options, noChance);
  while (!state.outcome && events.length < plies) {
    const seat = state.turn;
    const situation = {
      level: { white, black }[seat],
      seat,
      options,
      view: chess.view(state),
      events,
      timeLeftMs,
    };
    const step = accepted(chess.apply(state, seat, chess.bot.choose(situation, chance), noChance));
    events.push(...step.events);
    state = step.state;
  }
  return { outcome: state.outcome, sans: events.map(({ san }) => san).join(' ') };
}

test.each([
  [2, 'a rook sacrifice', 'kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1'],
  [2, 'a queen sacrifice', '4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 1'],
  [2, 'a knight sacrifice', 'r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq - 0 1'],
  [3, 'a double check', 'rnb1kb1r/pp3ppp/2p5/4q3/4n3/3Q4/PPPB1PPP/2KR1BNR w kq - 0 1'],
  [3, 'a king hunt', 'r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq - 0 1'],
  [3, 'a smothered king', '4r2k/6pp/7N/3Q4/8/8/6PP/7K w - - 0 1'],
])('hard finds a mate in %i by %s', (moves, _, fen) => {
  expect(playOut({ fen, white: 'hard', black: 'hard', plies: 2 * moves - 1 }).outcome?.reason).toBe(
    'checkmate',
  );
});

test.each(['8/8/8/4k3/8/8/8/R3K3 w - - 0 1', '7r/8/8/3K4/8/8/8/k7 b - - 0 1'])(
  'hard mates with king and rook from %s',
  (fen) => {
    // Short of time, which only makes it harder.
    expect(playOut({ fen, white: 'hard', black: 'hard', plies: 100, timeLeftMs: 4000 }).outcome?.reason).toBe(
      'checkmate',
    );
  },
);

test.each(BOT_LEVELS)('%s takes a king that is left to be taken', (level) => {
  const game = playOut({
    fen: '4k3/8/8/q7/8/8/8/R3R1K1 w - - 0 1',
    rules: 'original',
    white: level,
    plies: 1,
  });
  expect(game.outcome).toEqual({ winner: 'white', reason: 'king-captured' });
});

test.each(['standard', 'original'])(
  'by the %s rules every level plays legally, and a seed repeats the game',
  (rules) => {
    for (const [white, black] of [
      ['easy', 'hard'],
      ['normal', 'easy'],
    ]) {
      const game = { rules, white, black, plies: 60, timeLeftMs: 200 };
      expect(playOut(game).sans).toBe(playOut(game).sans);
    }
  },
);

test('openings vary, and every line of the book is legal', () => {
  const games = Array.from({ length: 150 }, (_, seed) =>
    playOut({ white: 'hard', black: 'hard', plies: 10, seed, timeLeftMs: 1 }),
  );
  expect(new Set(games.map(({ sans }) => sans.split(' ', 6).join())).size).toBeGreaterThan(20);
});

test.each([
  ['k7/8/8/8/8/8/8/1Q5K b - - 0 9', true],
  ['kq6/8/8/8/8/8/8/7K w - - 0 9', false],
  ['k7/p7/8/8/8/8/P7/K7 w - - 0 9', false],
  ['k7/p7/8/8/8/8/P7/K7 w - - 0 49', true],
])('as Black in %s, accepting a draw is %s', (fen, accepts) => {
  const options = chess.options.parse({ fen });
  expect(chess.bot.acceptsDraw({ level: 'hard', seat: 'black', options, view: { fen }, events: [] })).toBe(
    accepts,
  );
});
