import { BATTLE_RULES } from '@turnhall/shared/battle/rules';
import { FIST, HEROES, SEATS, WEAPONS } from '@turnhall/shared/games/heroes/cast';
import { heroes } from '@turnhall/shared/games/heroes/game';
import { BODIES } from '@turnhall/shared/games/planets/cast';
import { planets } from '@turnhall/shared/games/planets/game';
import { ACTION_TYPES } from '@turnhall/shared/games/planets/war';
import { expect, test } from 'vitest';
import { playAtRandom } from './random-play.ts';

const GAMES = 1000;
const THOROUGH_GAMES = 25;

const BATTLES = [
  {
    game: planets,
    imaginable: ACTION_TYPES.flatMap((type) =>
      [undefined, 'sun', '__proto__', ...BODIES].map((target) => ({ type, target })),
    ),
    always: 'attack blackhole cheer choice equip heal out round scout sun truce wave weakness',
    balanced: 'poison special',
  },
  {
    game: heroes,
    imaginable: [
      { type: 'guard' },
      ...[...HEROES, 'loki'].map((hero) => ({ type: 'pick', hero })),
      ...[undefined, 'c1', ...SEATS].flatMap((target) =>
        [undefined, 'constructor', FIST, ...WEAPONS].map((weapon) => ({ type: 'attack', target, weapon })),
      ),
    ],
    always: 'attack fight out pick round unlock',
    balanced: 'guard splash',
  },
];

function checkHp({ units }) {
  for (const { hp, maxHp } of Object.values(units)) {
    if (!Number.isInteger(hp) || hp < 0 || hp > maxHp) throw new Error(`${hp} HP is out of range`);
  }
}

for (const { game, imaginable, always, balanced } of BATTLES) {
  test.each(BATTLE_RULES)(
    `${GAMES} random games of ${game.id} by the %s rules end, and match their twins`,
    (rules) => {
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
        `${always} ${rules === 'balanced' ? balanced : ''}`.trim().split(' ').sort(),
      );
    },
  );
}
