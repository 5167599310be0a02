import { forecastHit } from '@turnhall/shared/battle/unit';
import { ALLY_OF, type HeroSeat, type Stance } from '@turnhall/shared/games/heroes/cast';
import { counterOf, isOpening } from '@turnhall/shared/games/heroes/damage';
import { type Fight, fighterIn, isLiving, tacticsOf } from '@turnhall/shared/games/heroes/fight';
import { forecast, type Risk, risksOf } from '@turnhall/shared/games/heroes/forecast';
import { livingEnemies } from '@turnhall/shared/games/heroes/legal';
import { numbersOf } from '@turnhall/shared/games/heroes/numbers';
import {
  describeForecast,
  forecastFigure,
  type Prospect,
  prospectOf,
  rangeOf,
} from '../../battle/turn/action-preview.ts';
import { effectOf, heroesWords, t } from '../words/screen-words.ts';
import type { Command, Strike } from './use-command.ts';

// What the page says that an action will do: on its button, on each target, and in the line above the buttons.

export const namedIn = (strike: Strike) => (strike === 'drawn' ? undefined : strike);

/** From the least to the most that a strike could do, whomever it is aimed at, unless a hidden stance stops it. */
export function damageRange(fight: Fight, actor: HeroSeat, strike: Strike): string {
  const hits = livingEnemies(fight, actor).map((enemy) => forecast(fight, actor, enemy, namedIn(strike)).hit);
  return rangeOf({
    least: Math.min(...hits.map(({ least }) => least)),
    most: Math.max(...hits.map(({ most }) => most)),
  });
}

/** What a stance brings if the guess behind it is right. */
export function stanceFigure(fight: Fight, actor: HeroSeat, stance: Stance): string {
  const fighter = fighterIn(fight, actor);
  const tactics = tacticsOf(fight, fighter);
  if (stance === 'cover') return t('act.guard-share', { percent: tactics?.guardPercent ?? 100 });
  if (stance === 'focus') return `+${tactics?.stances?.focus}`;
  return rangeOf(forecastHit(actor, counterOf(fight, fighter), numbersOf(fight).spread));
}

function describeRisk(fight: Fight, { by, stance, hit, counter }: Risk): string {
  const name = heroesWords.fighter(fight, by);
  if (stance === 'cover') return t('risk.cover', { name, amount: rangeOf(hit) });
  return counter ? t('risk.counter', { name, amount: rangeOf(counter) }) : t('risk.block', { name });
}

function guardPrompt(fight: Fight, actor: HeroSeat): string {
  const tactics = tacticsOf(fight, fighterIn(fight, actor));
  const ally = heroesWords.fighter(fight, ALLY_OF[actor]);
  if (!tactics?.stances) return t('effect.guard', { ally, percent: tactics?.guardPercent ?? 100 });
  return t(isLiving(fight, ALLY_OF[actor]) ? 'aim.stance' : 'aim.stance-alone', { ally });
}

export function promptOf(fight: Fight, actor: HeroSeat, aiming: Command['aiming']): string {
  const { openingPercent } = numbersOf(fight);
  const enemies = livingEnemies(fight, actor);
  const name = heroesWords.fighter(fight, actor);
  if (aiming === 'guard') return guardPrompt(fight, actor);
  if (aiming === 'drawn') return t('aim.prompt');
  if (aiming) {
    const counters = enemies
      .flatMap((enemy) => risksOf(fight, actor, enemy, aiming))
      .filter(({ stance }) => stance === 'counter');
    const effect = counters[0] ? describeRisk(fight, counters[0]) : effectOf(fight, aiming);
    return t('aim.with', { weapon: t(`short.${aiming}`), effect: effect ?? '' });
  }
  if (isOpening(fight) && openingPercent < 100) return t('act.opening', { percent: openingPercent });
  if (fighterIn(fight, actor).focused) return t('act.focused', { name });
  const suspect = enemies.find((enemy) => fighterIn(fight, enemy).stance);
  return suspect
    ? t('act.suspect', { name: heroesWords.fighter(fight, suspect) })
    : t('act.prompt', { name });
}

/** What the attack being aimed would do if it went at `seat`; nothing if it cannot. */
export function prospectFor(fight: Fight, { actor, aiming }: Command, seat: HeroSeat): Prospect | undefined {
  if (!actor || !aiming || aiming === 'guard' || !livingEnemies(fight, actor).includes(seat))
    return undefined;
  const { hit, splash } = forecast(fight, actor, seat, namedIn(aiming));
  const risks = risksOf(fight, actor, seat, namedIn(aiming));
  const nameOf = (id: HeroSeat) => heroesWords.fighter(fight, id);
  const prospect = prospectOf(hit, nameOf(hit.target), fighterIn(fight, hit.target).hp);
  const guard = hit.target === seat ? [] : [t('aim.guarded', { name: nameOf(hit.target) })];
  const stances = risks.map(({ stance }) => heroesWords.stance(stance)).join(' / ');
  const words = [
    ...guard,
    prospect.words,
    ...(splash ? [describeForecast(splash, nameOf(splash.target))] : []),
  ];
  return {
    headline: prospect.headline,
    notes: [
      ...guard,
      ...prospect.notes,
      ...(splash ? [t('aim.splash', { amount: forecastFigure(splash) })] : []),
      ...(stances ? [t('aim.unless', { stances })] : []),
    ],
    words: [
      `${t('aim.target', { name: nameOf(seat) })}: ${words.join(', ')}`,
      ...risks.map((risk) => describeRisk(fight, risk)),
    ].join('. '),
    forecast: hit.target === seat ? hit : undefined,
  };
}
