import { REVEALED } from '@turnhall/shared/contract/game';
import { z } from 'zod';

const SEATS = ['odd1', 'odd2', 'even1', 'even2'].map((id) => ({ id, team: id.slice(0, -1) }));
const teamOf = (seat) => seat.slice(0, -1);

function choose(state, seat, number, chance) {
  const chosen = { ...state.chosen, [seat]: number };
  const events = [{ type: 'chose', seat, number, only: teamOf(seat) }];
  if (Object.keys(chosen).length < SEATS.length) return { state: { ...state, chosen }, events };
  const die = chance.below(6);
  const team = Object.values(chosen).reduce((sum, each) => sum + each, die) % 2 ? 'odd' : 'even';
  const score = { ...state.score, [team]: state.score[team] + 1 };
  return { state: { ...state, chosen: {}, score }, events: [...events, { type: 'round', chosen, die }] };
}

const winnerOf = ({ score, goal }) => Object.keys(score).find((team) => score[team] >= goal);

/** The least game with teams, secrets, chance and a simultaneous turn: is the sum of four numbers and a die odd? */
export const odds = {
  id: 'odds',
  version: 1,
  seats: SEATS,
  options: z.strictObject({ goal: z.int().min(1).default(2), turnSeconds: z.int().min(0).default(0) }),
  action: z.object({ type: z.literal('choose'), number: z.int() }),
  usesChance: true,
  hasSecrets: true,
  timing: ({ turnSeconds }) =>
    turnSeconds ? { kind: 'turn', turnMs: turnSeconds * 1000 } : { kind: 'none' },
  setup: ({ goal }) => ({ state: { goal, chosen: {}, score: { odd: 0, even: 0 } }, events: [] }),
  toAct: (state) => (winnerOf(state) ? [] : SEATS.map(({ id }) => id).filter((id) => !(id in state.chosen))),
  legal: () => [0, 1].map((number) => ({ type: 'choose', number })),
  apply(state, seat, { number }, chance) {
    if (number === 13) throw new Error('These rules have a bug.');
    if (number !== 0 && number !== 1) return { reason: 'not-a-bit', message: 'Choose 0 or 1.' };
    return choose(state, seat, number, chance);
  },
  timeOut: (state, seat, chance) => choose(state, seat, 0, chance),
  view: ({ score, chosen }, audience) => ({
    score,
    chosen: Object.fromEntries(
      Object.entries(chosen).filter(([seat]) => audience === REVEALED || audience === teamOf(seat)),
    ),
  }),
  outcome: (state) => (winnerOf(state) ? { winner: winnerOf(state), reason: 'goal' } : undefined),
};
