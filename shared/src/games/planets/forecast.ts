import { type Forecast, forecastExact, forecastHit } from '../../battle/unit.ts';
import { type Body, rivalOf, TEAM_OF } from './cast.ts';
import { amountOf, cheerAfter, forceOf, struckBy } from './damage.ts';
import { specialOf } from './legal.ts';
import { numbersOf } from './numbers.ts';
import { guardOf, isDebris, type PlanetsAction, type PlanetsView } from './war.ts';

// Every figure that the page shows before an action comes from here, and needs only the player's view.

function forecastHits(war: PlanetsView, body: Body, targets: Body[], percent: number): Forecast<Body>[] {
  const hits: Forecast<Body>[] = [];
  const { hp } = war.units[body];
  let rebound: Forecast<Body> | undefined;
  for (const [index, target] of targets.entries()) {
    const force = forceOf(war, body, target, percent, index === 0);
    const { mirror } = war.units[target];
    const hit = forecastHit(mirror ? body : target, mirror && hp === 0 ? 0 : force, numbersOf(war).spread);
    // A mirror that knocks the attacker out cuts its other hits short.
    if (rebound && rebound.least >= hp) break;
    hits.push(rebound && rebound.most >= hp ? { ...hit, least: 0 } : hit);
    if (hit.target === body) rebound = hit;
  }
  return hits;
}

function forecastHealing({ units }: PlanetsView, target: Body, amount: number): Forecast<Body> {
  return forecastExact(target, 'heal', Math.min(amount, units[target].maxHp - units[target].hp));
}

/** What the planet's next attack gains, or loses where a cheer takes the place of a greater one. */
function forecastCheer(war: PlanetsView, body: Body, target: Body): Forecast<Body> {
  const cheered = {
    ...war,
    units: { ...war.units, [target]: { ...war.units[target], cheer: cheerAfter(war, body, target) } },
  };
  return forecastExact(target, 'boost', forceOf(cheered, target, target) - forceOf(war, target, target));
}

function forecastSpecial(war: PlanetsView, body: Body, target?: Body): Forecast<Body>[] {
  const special = specialOf(war, body);
  if (!special || special.kind === 'mirror') return [];
  if (special.kind === 'mend') return target ? [forecastHealing(war, target, special.amount)] : [];
  return forecastHits(war, body, struckBy(war, body, special, target), special.percent);
}

/** What an action will do, in order, unless a guard stops it. It leaves out whatever has a drawn target. */
export function forecast(
  war: PlanetsView,
  body: Body,
  type: PlanetsAction['type'],
  target?: Body,
): Forecast<Body>[] {
  if (type === 'special') return forecastSpecial(war, body, target);
  if (type === 'equip') return [forecastExact(body, 'boost', numbersOf(war).bonus[body] ?? 0)];
  if (!target) return [];
  switch (type) {
    case 'attack':
      return forecastHits(war, body, [target], 100);
    case 'heal':
      return [forecastHealing(war, target, amountOf(war, body, type))];
    case 'cheer':
      return [forecastCheer(war, body, target)];
    case 'scout':
      return [forecastExact(target, 'boost', amountOf(war, body, type) - (war.units[target].scouted ?? 0))];
    default:
      return [];
  }
}

export interface Risk {
  guard: Body;
  /** Debris has nothing left to lose. */
  counter?: Forecast<Body>;
}

export function forecastCounter(war: PlanetsView, guard: Body, attacker: Body): Forecast<Body> {
  return forecastHit(attacker, amountOf(war, guard, 'counter'), numbersOf(war).spread);
}

/** What happens in place of an attack's forecast if its target is the one that the other team guards. */
export function riskOf(war: PlanetsView, body: Body): Risk | undefined {
  const guard = guardOf(war, rivalOf(TEAM_OF[body]));
  if (!guard) return undefined;
  return { guard, counter: isDebris(war, body) ? undefined : forecastCounter(war, guard, body) };
}
