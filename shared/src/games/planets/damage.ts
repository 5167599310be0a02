import { percentOf } from '../../battle/unit.ts';
import { type Body, isPlanet, rivalOf, TEAM_OF } from './cast.ts';
import { numbersOf, type Special } from './numbers.ts';
import { livingPlanets, type PlanetsView } from './war.ts';

/** Power plus the equipped bonus, or what is left to debris. */
export function strengthOf(war: PlanetsView, body: Body): number {
  const { hp, power, equipped } = war.units[body];
  const { bonus, debris } = numbersOf(war);
  return hp === 0 && debris !== undefined ? debris : power + (equipped ? (bonus[body] ?? 0) : 0);
}

/** The size of each thing that a body can do with its strength, short of attacking. */
export function amountOf(war: PlanetsView, body: Body, deed: 'heal' | 'scout' | 'cheer' | 'counter'): number {
  const isStanding = isPlanet(body) && war.units[body].hp > 0;
  const figure = deed === 'cheer' && isStanding ? 'planetCheerPercent' : (`${deed}Percent` as const);
  return percentOf(strengthOf(war, body), numbersOf(war)[figure] ?? 0);
}

/** The cheer that a planet holds once `body` has cheered it. */
export function cheerAfter(war: PlanetsView, body: Body, target: Body): number {
  return amountOf(war, body, 'cheer') + (numbersOf(war).cheersAddUp ? (war.units[target].cheer ?? 0) : 0);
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
  return chilled ? percentOf(force, numbersOf(war).chilledPercent) : force;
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
