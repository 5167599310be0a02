import { between, defineGame, z } from 'turnhall/game';

type Heap = { stones: number; next: string };
type Take = { type: 'take'; count: number };
type Took = { type: 'took'; seat: string; count: number };

const other = (seat: string) => (seat === 'north' ? 'south' : 'north');

/** Take one to three stones from a heap. Whoever takes the last one wins. */
export default defineGame<{ most: number }, Heap, Take, { stones: number }, Took>({
  id: 'last-stone',
  version: 1,
  seats: ['north', 'south'].map((id) => ({ id, team: id })),
  options: z.strictObject({ most: z.int().min(5).max(99).default(21).describe('Stones at most') }),
  action: z.object({ type: z.literal('take'), count: z.int().min(1).max(3) }),
  timing: () => ({ kind: 'turn', turnMs: 30_000 }),
  setup: ({ most }, chance) => ({ state: { stones: between(chance, 5, most), next: 'north' }, events: [] }),
  toAct: ({ stones, next }) => (stones > 0 ? [next] : []),
  legal: ({ stones }) => [1, 2, 3].slice(0, stones).map((count) => ({ type: 'take', count })),
  apply: ({ stones }, seat, { count }) =>
    count > stones
      ? { reason: 'too-many', message: 'There are not that many.' }
      : { state: { stones: stones - count, next: other(seat) }, events: [{ type: 'took', seat, count }] },
  view: ({ stones }) => ({ stones }),
  outcome: ({ stones, next }) => (stones === 0 ? { winner: other(next), reason: 'last-stone' } : undefined),
  text: () => ({
    title: 'Last stone',
    rules: ['Take one to three stones. Whoever takes the last one wins.'],
    picture: ({ stones }) => [`${stones} left`, '● '.repeat(stones)],
    event: ({ seat, count }, _view, nameOf) => `${nameOf(seat)} takes ${count}.`,
    outcome: ({ reason }) => (reason === 'last-stone' ? 'The last stone is taken.' : undefined),
  }),
});
