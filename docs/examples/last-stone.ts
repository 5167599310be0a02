import { between } from '@turnhall/shared/chance/chance';
import type { Game } from '@turnhall/shared/contract/game';
import { z } from 'zod';

type Heap = { stones: number; next: string };
type Take = { type: 'take'; count: number };
type Took = { type: 'took'; seat: string; count: number };

const other = (seat: string) => (seat === 'north' ? 'south' : 'north');

function take({ stones }: Heap, seat: string, count: number) {
  const events: Took[] = [{ type: 'took', seat, count }];
  return { state: { stones: stones - count, next: other(seat) }, events };
}

/** Take one to three stones from a heap. Whoever takes the last one wins. */
export const lastStone: Game<{ most: number }, Heap, Take, { stones: number }, Took> = {
  id: 'last-stone',
  version: 1,
  seats: ['north', 'south'].map((id) => ({ id, team: id })),
  options: z.strictObject({ most: z.int().min(5).max(99).default(21) }),
  action: z.object({ type: z.literal('take'), count: z.int().min(1).max(3) }),
  usesChance: true,
  hasSecrets: false,
  timing: () => ({ kind: 'turn', turnMs: 30_000 }),
  setup: ({ most }, chance) => ({ state: { stones: between(chance, 5, most), next: 'north' }, events: [] }),
  toAct: ({ stones, next }) => (stones > 0 ? [next] : []),
  legal: ({ stones }) => [1, 2, 3].slice(0, stones).map((count) => ({ type: 'take', count })),
  apply: (heap, seat, { count }) =>
    count > heap.stones
      ? { reason: 'too-many', message: 'There are not that many.' }
      : take(heap, seat, count),
  timeOut: (heap, seat) => take(heap, seat, 1),
  view: ({ stones }) => ({ stones }),
  outcome: ({ stones, next }) => (stones === 0 ? { winner: other(next), reason: 'last-stone' } : undefined),
  text: () => ({
    title: 'Last stone',
    team: (team) => team,
    seat: (seat) => seat,
    refusal: (reason) => (reason === 'too-many' ? 'There are not that many.' : undefined),
    outcome: ({ reason }) => (reason === 'last-stone' ? 'The last stone is taken.' : undefined),
    event: ({ seat, count }) => `${seat} takes ${count}.`,
    picture: ({ stones }) => ['o'.repeat(stones)],
    prompt: () => 'Type 1, 2 or 3.',
    parse: (line) => ({ type: 'take', count: Number(line) }),
  }),
};
