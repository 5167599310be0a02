import { checkGame, describeFault } from '@turnhall/server/games/check';
import { games } from '@turnhall/shared/games/list';
import { expect, test } from 'vitest';
import { politeRace, raceRules as race } from '../support/race.ts';

/** The race, with `spoil` applied to each step that brings a seat to `where`. */
const spoiledAt = (where, spoil) => ({
  apply(state, seat, action) {
    const step = race.apply(state, seat, action);
    return step.state?.at[seat] === where ? (spoil(step, state) ?? step) : step;
  },
});
const adding = (extra) => (step) => ({ ...step, state: { ...step.state, ...extra() } });

const PLANTED = [
  ['a bot that throws', 'throws', /^the bot throws/, { bot: { choose: ({ view }) => view.missing.field } }],
  ['a bot that cheats', 'malformed', /bot chooses/, { bot: { choose: () => ({ type: 'walk', by: 3 }) } }],
  [
    'half a ranking',
    'malformed',
    /each of/,
    { outcome: (state) => race.outcome(state) && { reason: 'home', ranking: [[state.order[0]]] } },
  ],
  [
    'a picture that needs null',
    'throws',
    /^text throws/,
    { view: () => ({ bid: null }), text: () => ({ picture: ({ bid }) => [bid === null ? '' : bid.face] }) },
  ],
  [
    'Math.random',
    'not-deterministic',
    /apply gives two/,
    spoiledAt(
      3,
      adding(() => ({ luck: Math.random() })),
    ),
  ],
  [
    'the time',
    'not-deterministic',
    /apply gives two/,
    spoiledAt(
      3,
      adding(() => ({ when: Date.now() })),
    ),
  ],
  ['a random view', 'not-deterministic', /^view/, { view: () => ({ luck: Math.random() }) }],
  [
    'a changed state',
    'changes-arguments',
    /^apply.* changes the state/,
    spoiledAt(3, (_, state) => void state.order.reverse()),
  ],
  [
    'a sort in place',
    'changes-arguments',
    /^view changes/,
    { view: ({ order }) => ({ order: order.sort() }) },
  ],
  [
    'a Set',
    'not-json',
    /state\.seen is a Set/,
    spoiledAt(
      3,
      adding(() => ({ seen: new Set() })),
    ),
  ],
  [
    'NaN',
    'not-json',
    /state\.mean is NaN/,
    spoiledAt(
      3,
      adding(() => ({ mean: Number.NaN })),
    ),
  ],
  [
    'too long a list',
    'legal-and-apply',
    /apply refuses/,
    { legal: () => [1, 2, 3].map((by) => ({ type: 'walk', by })) },
  ],
  ['too short a list', 'legal-and-apply', /does not list/, { legal: () => [{ type: 'walk', by: 1 }] }],
  [
    'no way on',
    'does-not-end',
    /not ended after/,
    { minSeats: undefined, seats: race.seats.slice(0, 2), apply: (state) => ({ state, events: [] }) },
  ],
  ['no outcome', 'does-not-end', /stuck/, { outcome: () => undefined }],
  [
    'an undeclared secret',
    'leaks',
    /hasSecrets/,
    { hasSecrets: false, view: (_, audience) => ({ audience }) },
  ],
  ['a crash', 'throws', /^apply throws/, spoiledAt(3, (step) => step.missing.field)],
  [
    'a seat that is not in play',
    'malformed',
    /seats in play/,
    { setup: () => race.setup({}, {}, ['a', 'b', 'c', 'd']) },
  ],
];

test.each(PLANTED)('it catches %s', (_, kind, message, change) => {
  const { fault } = checkGame({ ...race, ...change });
  expect(fault).toMatchObject({ kind, message: expect.stringMatching(message) });
  // The seed alone leads to the same kind of fault.
  expect(checkGame({ ...race, ...change }, { seed: fault.seed, games: 1 }).fault?.kind).toBe(kind);
});

test('it gives the seed and the shortest steps', () => {
  const { fault } = checkGame({
    ...race,
    ...spoiledAt(
      4,
      adding(() => ({ seen: new Map() })),
    ),
  });
  // Three seats, of which the first walks two steps twice.
  expect(fault.steps).toHaveLength(4);
  const lines = describeFault(fault).split('\n');
  expect(lines[0]).toBe(
    'The game has data that is not JSON: what apply returns is not JSON: state.seen is a Map.',
  );
  expect(lines[1]).toContain(`With seed ${fault.seed}, the seats ${fault.seats.join(', ')}`);
  expect(lines.at(-1)).toBe(`  4. ${fault.seats[0]} {"type":"walk","by":2}`);
});

test.each([...games, politeRace])('it passes $id, version $version', (game) => {
  const report = checkGame(game, { games: 12 });
  expect(report).toEqual({ games: 12, steps: expect.any(Number) });
  expect(report.steps).toBeGreaterThan(24);
});
