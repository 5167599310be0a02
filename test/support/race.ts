import { defineGame } from '@turnhall/shared/contract/define';
import { z } from 'zod';

const SEATS = ['a', 'b', 'c', 'd'];

/** The least game of several sides: each in turn walks a step or two, and whoever gets to six ends it. */
export const raceRules = {
  id: 'race',
  version: 1,
  seats: SEATS.map((id) => ({ id, team: id })),
  minSeats: 3,
  options: z.strictObject({ clockSeconds: z.int().default(0) }),
  action: z.object({ type: z.literal('walk'), by: z.int().min(1).max(3) }),
  timing: ({ clockSeconds }) =>
    clockSeconds ? { kind: 'clock', initialMs: 1000 * clockSeconds, incrementMs: 0 } : { kind: 'none' },
  setup: (_options, _chance, seats) => ({
    state: { order: [...seats], at: Object.fromEntries(seats.map((seat) => [seat, 0])) },
    events: [],
  }),
  toAct: ({ order, at }) => (Math.max(...Object.values(at)) < 6 ? [order[0]] : []),
  legal: () => [1, 2].map((by) => ({ type: 'walk', by })),
  apply: ({ order, at }, seat, { by }) =>
    by > 2
      ? { reason: 'too-far', message: 'That is too far.' }
      : {
          state: { order: [...order.slice(1), seat], at: { ...at, [seat]: at[seat] + by } },
          events: [{ type: 'walked', seat, by }],
        },
  view: ({ at }) => ({ at }),
  outcome({ at }) {
    const reached = [...new Set(Object.values(at))].sort((x, y) => y - x);
    const ranking = reached.map((step) => Object.keys(at).filter((seat) => at[seat] === step));
    return reached[0] >= 6 ? { reason: 'home', ranking } : undefined;
  },
};

export const race = defineGame(raceRules);

/** The same, with rules of its own for a side that leaves. */
export const politeRace = defineGame({
  ...raceRules,
  id: 'polite-race',
  resign: (state, team) => ({
    state: { ...state, order: state.order.filter((seat) => seat !== team) },
    events: [{ type: 'left', team }],
  }),
});
