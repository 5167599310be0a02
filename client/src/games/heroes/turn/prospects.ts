import type { HeroSeat } from '@turnhall/shared/games/heroes/cast';
import { forecast } from '@turnhall/shared/games/heroes/damage';
import { type Fight, fighterIn } from '@turnhall/shared/games/heroes/fight';
import { livingEnemies } from '@turnhall/shared/games/heroes/legal';
import {
  describeForecast,
  forecastFigure,
  type Prospect,
  prospectOf,
} from '../../battle/turn/action-preview.ts';
import { heroesWords, t } from '../words/screen-words.ts';
import { rangeOf } from '../words/weapon-words.ts';
import { type Command, namedIn, type Strike } from './use-command.ts';

/** From the least to the most that a strike could do, whomever it is aimed at. */
export function damageRange(fight: Fight, actor: HeroSeat, strike: Strike): string {
  const hits = livingEnemies(fight, actor).flatMap((enemy) =>
    forecast(fight, actor, enemy, namedIn(strike)).slice(0, 1),
  );
  return rangeOf(Math.min(...hits.map(({ least }) => least)), Math.max(...hits.map(({ most }) => most)));
}

/** What the attack being aimed would do if it went at `seat`; nothing if it cannot. */
export function prospectFor(fight: Fight, { actor, aiming }: Command, seat: HeroSeat): Prospect | undefined {
  if (!actor || !aiming || aiming === 'guard' || !livingEnemies(fight, actor).includes(seat))
    return undefined;
  const [hit, splash] = forecast(fight, actor, seat, namedIn(aiming));
  if (!hit) return undefined;
  const nameOf = (id: HeroSeat) => heroesWords.fighter(fight, id);
  const prospect = prospectOf(hit, nameOf(hit.target), fighterIn(fight, hit.target).hp);
  const guard = hit.target !== seat && t('aim.guarded', { name: nameOf(hit.target) });
  const notes = [guard, prospect.note, splash && t('aim.splash', { amount: forecastFigure(splash) })];
  const words = [guard, prospect.words, splash && describeForecast(splash, nameOf(splash.target))];
  return {
    headline: prospect.headline,
    note: notes.filter(Boolean).join('\n'),
    words: `${t('aim.target', { name: nameOf(seat) })}: ${words.filter(Boolean).join(', ')}`,
    forecast: guard ? undefined : hit,
  };
}
