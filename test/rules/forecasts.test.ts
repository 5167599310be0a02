import { BATTLE_RULES } from '@turnhall/shared/battle/rules';
import { forecast as forecastBlow } from '@turnhall/shared/games/heroes/damage';
import { heroes } from '@turnhall/shared/games/heroes/game';
import { forecast as forecastMove } from '@turnhall/shared/games/planets/damage';
import { planets } from '@turnhall/shared/games/planets/game';
import { expect, test } from 'vitest';
import { positions } from './positions.ts';

const EXTREME_DICE = [{ below: () => 0 }, { below: (bound) => bound - 1 }];
const FORECAST_EVENTS = ['attack', 'splash', 'heal'];

const BATTLES = [
  { game: planets, forecast: (view, seat, { type, target }) => forecastMove(view, seat, type, target) },
  {
    game: heroes,
    forecast: (view, seat, { target, weapon }) => (target ? forecastBlow(view, seat, target, weapon) : []),
  },
];

for (const { game, forecast } of BATTLES) {
  test.each(BATTLE_RULES)(`in ${game.id} by the %s rules, a forecast bounds what really happens`, (rules) => {
    let checked = 0;
    for (const { state, seat, team } of positions(game, rules, 15)) {
      for (const action of game.legal(state, seat)) {
        const forecasts = forecast(game.view(state, team), seat, action);
        for (const dice of forecasts.length > 0 ? EXTREME_DICE : []) {
          const { events } = game.apply(state, seat, action, dice);
          // A mirror that knocks the attacker out cuts its other hits short, so these may be fewer.
          for (const [index, event] of events
            .filter(({ type }) => FORECAST_EVENTS.includes(type))
            .entries()) {
            const { target, least, most } = forecasts[index];
            const size = event.damage ?? event.amount;
            if (event.target !== target || size < least || size > most)
              expect.fail(`${JSON.stringify(event)} was forecast as ${JSON.stringify(forecasts[index])}`);
            checked++;
          }
        }
      }
    }
    expect(checked).toBeGreaterThan(1000);
  });
}
