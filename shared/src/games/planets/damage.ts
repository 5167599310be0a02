import { type Forecast, forecastHit, percentOf } from '../../battle/unit.ts';
import { type Body, rivalOf, TEAM_OF } from './cast.ts';
import { specialOf } from './legal.ts';
import { NUMBERS, type Special } from './numbers.ts';
import { livingPlanets, type PlanetsAction, type PlanetsView } from './war.ts';

/** Power plus the equipped bonus. */
export function strengthOf({ units, rules }: PlanetsView, body: Body): number {
  return units[body].power + (units[body].equipped ? (NUMBERS[rules].bonus[body] ?? 0) : 0);
}

export function healingOf(war: PlanetsView): number {
  return percentOf(strengthOf(war, 'moon'), NUMBERS[war.rules].healPercent);
}

export function exploitsWeakness({ units }: PlanetsView, body: Body, target: Body): boolean {
  return units[target].scouted !== undefined && units[target].weakness === body;
}

/** A hit's damage before the spread. A cheer counts once, in an attack's first hit. */
export function forceOf(war: PlanetsView, body: Body, target: Body, percent = 100, isFirst = true): number {
  const { cheer = 0, doubled, chilled } = war.units[body];
  const scouted = exploitsWeakness(war, body, target) ? (war.units[target].scouted ?? 0) : 0;
  const force =
    (percentOf(strengthOf(war, body), percent) + (isFirst ? cheer : 0) + scouted) * (doubled ? 2 : 1);
  return chilled ? percentOf(force, NUMBERS[war.rules].chilledPercent) : force;
}

/** Whom a special is sure to hit, in order. */
export function struckBy(war: PlanetsView, body: Body, special: Special, target: Body | undefined): Body[] {
  const enemies = livingPlanets(war, rivalOf(TEAM_OF[body]));
  if (special.kind === 'storm') return enemies;
  if (target === undefined || special.kind === 'mend') return [];
  if (special.kind !== 'whip') return [target];
  const others = enemies
    .filter((enemy) => enemy !== target)
    .sort((a, b) => war.units[a].hp - war.units[b].hp);
  return [target, ...others.slice(0, 1)];
}

/** What an action is sure to do to whose HP, as far as this view can tell. */
export function forecast(
  war: PlanetsView,
  body: Body,
  type: PlanetsAction['type'],
  target?: Body,
): Forecast<Body>[] {
  const hit = (struck: Body, percent: number, isFirst: boolean) => {
    const force = forceOf(war, body, struck, percent, isFirst);
    const landing = specialOf(war, struck);
    const reflected = war.units[struck].mirror && landing?.kind === 'mirror';
    return forecastHit(
      reflected ? body : struck,
      reflected ? percentOf(force, landing.percent) : force,
      NUMBERS[war.rules].spread,
    );
  };
  const heal = (healed: Body, amount: number): Forecast<Body> => {
    const gained = Math.min(amount, war.units[healed].maxHp - war.units[healed].hp);
    return { target: healed, kind: 'heal', least: gained, most: gained };
  };
  if (type === 'attack' && target) return [hit(target, 100, true)];
  if (type === 'heal' && target) return [heal(target, healingOf(war))];
  const special = type === 'special' ? specialOf(war, body) : undefined;
  if (!special) return [];
  if (special.kind === 'mend') return target ? [heal(target, special.amount)] : [];
  return struckBy(war, body, special, target).map((struck, index) =>
    hit(struck, special.percent, index === 0),
  );
}
