import { pick, seededChance } from '@turnhall/shared/chance/chance';
import { FIST, HEROES, SEATS, STANCES, WEAPONS } from '@turnhall/shared/games/heroes/cast';
import { BODIES } from '@turnhall/shared/games/planets/cast';
import { ACTION_TYPES } from '@turnhall/shared/games/planets/war';
import { expect, test } from 'vitest';
import { gameAt, RULE_SETS } from './positions.ts';
import { playAtRandom } from './random-play.ts';

const GAMES = 1000;
const THOROUGH_GAMES = 25;

const BATTLES = [
  {
    id: 'planets',
    imaginable: ACTION_TYPES.flatMap((type) =>
      [undefined, 'sun', '__proto__', ...BODIES].map((target) => ({ type, target })),
    ),
    always: 'attack blackhole cheer choice equip heal out provoke round scout sun truce wave weakness',
    added: ['poison special', 'guard sky ward'],
  },
  {
    id: 'heroes',
    imaginable: [
      ...[undefined, 'nap', ...STANCES].map((stance) => ({ type: 'guard', stance })),
      ...[...HEROES, 'loki'].map((hero) => ({ type: 'pick', hero })),
      ...[undefined, 'c1', ...SEATS].flatMap((target) =>
        [undefined, 'constructor', FIST, ...WEAPONS].map((weapon) => ({ type: 'attack', target, weapon })),
      ),
    ],
    always: 'attack fight out pick round unlock',
    added: ['guard splash', 'stance team-up'],
  },
];

function checkHp({ units }) {
  for (const { hp, maxHp } of Object.values(units)) {
    if (!Number.isInteger(hp) || hp < 0 || hp > maxHp) throw new Error(`${hp} HP is out of range`);
  }
}

for (const { id, imaginable, always, added } of BATTLES) {
  test.each(RULE_SETS)(
    `${GAMES} random games of ${id} by the $rules rules of version $version end, and match their twins`,
    ({ rules, version }) => {
      const game = gameAt(id, version);
      const seen = new Set();
      for (let seed = 0; seed < GAMES; seed++) {
        const plan = {
          options: { rules },
          seed,
          imaginable,
          check: checkHp,
          thorough: seed < THOROUGH_GAMES,
        };
        for (const kind of playAtRandom(game, plan)) seen.add(kind);
      }
      expect([...seen].sort()).toEqual(
        [always, ...(rules === 'balanced' ? added.slice(0, version) : [])].join(' ').split(' ').sort(),
      );
    },
  );

  test(`the original rules of ${id} are the same in both versions`, () => {
    function history(game, seed) {
      const chance = seededChance(seed);
      const steps = [game.setup(game.options.parse({ rules: 'original' }), chance)];
      for (let { state } = steps[0]; !game.outcome(state); { state } = steps.at(-1)) {
        const seat = pick(chance, game.toAct(state));
        steps.push(game.apply(state, seat, pick(chance, game.legal(state, seat)), chance));
      }
      return JSON.stringify(steps);
    }
    for (let seed = 0; seed < 20; seed++)
      expect(history(gameAt(id, 2), seed)).toBe(history(gameAt(id, 1), seed));
  });
}
