import { checkGame } from 'turnhall/check';
import { isRefusal, SPECTATORS, seededChance } from 'turnhall/game';
import { expect, test } from 'vitest';
import game from '../src/game.ts';

const chance = seededChance(1);
const deal = () => game.setup(game.options.parse({}), chance, ['red', 'blue', 'green']).state;

// On a busy machine, 200 games take longer than Vitest's usual five seconds.
test('the rules keep the contract', { timeout: 120_000 }, () => {
  expect(checkGame(game, { games: 200 }).fault).toBeUndefined();
});

test('only its holder sees a hand', () => {
  expect(Object.keys(game.view(deal(), 'red').hands)).toEqual(['red']);
  expect(game.view(deal(), SPECTATORS).hands).toEqual({});
});

test('equal cards cancel, and the highest of the rest takes the round', () => {
  let state: ReturnType<typeof deal> = { ...deal(), hands: { red: [8], blue: [8], green: [2] } };
  for (const [seat, card] of Object.entries({ red: 8, blue: 8, green: 2 })) {
    const step = game.apply(state, seat, { type: 'play', card }, chance);
    if (isRefusal(step)) throw new Error(step.message);
    state = step.state;
  }
  expect(game.outcome(state)?.ranking).toEqual([['green'], ['red', 'blue']]);
});
