import { isOneOf } from '../../battle/turn-order.ts';
import { BODIES, type Body, HELPER_OF, isPlanet, PLANETS, RINGS, rivalOf, TEAM_OF } from './cast.ts';
import { numbersOf, type Special } from './numbers.ts';
import {
  ACTION_TYPES,
  guardOf,
  isDebris,
  isOver,
  livingPlanets,
  type PlanetsAction,
  type PlanetsView,
} from './war.ts';

// Nothing here needs a secret, so a page or a bot can ask it of a view.

export type PlanetFault =
  | 'in-truce'
  | 'no-truce'
  | 'cannot-equip'
  | 'already-equipped'
  | 'no-special'
  | 'not-equipped'
  | 'cooling-down'
  | 'cannot-heal'
  | 'cannot-scout'
  | 'cannot-cheer'
  | 'only-debris'
  | 'no-guard'
  | 'cannot-guard'
  | 'already-guarding'
  | 'nothing-to-hide'
  | 'takes-no-target'
  | 'no-such-target'
  | 'target-out'
  | 'target-hidden'
  | 'needs-enemy'
  | 'needs-ally'
  | 'needs-planet'
  | 'needs-earth';

type ActionType = PlanetsAction['type'];
type Aim = 'nobody' | 'enemy' | 'enemy-planet' | 'ally' | 'allied-planet' | 'earth';

const SPECIAL_AIMS: Record<Special['kind'], Aim> = {
  mend: 'allied-planet',
  blast: 'enemy-planet',
  mirror: 'nobody',
  glare: 'enemy-planet',
  poison: 'enemy-planet',
  storm: 'nobody',
  whip: 'enemy-planet',
  chill: 'enemy-planet',
  meteors: 'nobody',
};

export function specialOf(war: PlanetsView, body: Body): Special | undefined {
  return isPlanet(body) ? numbersOf(war).specials[body] : undefined;
}

export function bodiesToAct(war: PlanetsView): Body[] {
  const { truce, units, first, place } = war;
  if (isOver(war)) return [];
  if (truce) return PLANETS.filter((planet) => units[planet].hp > 0 && !truce.choices[planet]);
  return RINGS[first].slice(place, place + 1);
}

function aimOf(war: PlanetsView, body: Body, type: ActionType): Aim {
  switch (type) {
    case 'attack':
      return 'enemy';
    case 'special': {
      const special = specialOf(war, body);
      return special ? SPECIAL_AIMS[special.kind] : 'nobody';
    }
    case 'heal':
      return numbersOf(war).moonHealsAnyAlly ? 'allied-planet' : 'earth';
    case 'scout':
      return 'enemy-planet';
    case 'cheer':
      return 'allied-planet';
    case 'guard':
      return 'ally';
    case 'equip':
    case 'charge':
    case 'hoard':
      return 'nobody';
  }
}

const DEBRIS_ACTIONS: ActionType[] = ['attack', 'cheer', 'guard'];

function faultOfGuard(war: PlanetsView, body: Body): PlanetFault | undefined {
  if (numbersOf(war).counterPercent === undefined) return 'no-guard';
  if (!isPlanet(body) && !isDebris(war, body)) return 'cannot-guard';
  // Guards on every planet, or on a last one, would be a wall and no longer a guess.
  if (livingPlanets(war, TEAM_OF[body]).length < 2) return 'nothing-to-hide';
  return guardOf(war, TEAM_OF[body]) ? 'already-guarding' : undefined;
}

/** Why this body cannot do this kind of thing now, whatever the target. */
export function faultOfType(war: PlanetsView, body: Body, type: ActionType): PlanetFault | undefined {
  const unit = war.units[body];
  if (type === 'charge' || type === 'hoard') return war.truce ? undefined : 'no-truce';
  if (war.truce) return 'in-truce';
  if (isDebris(war, body) && !DEBRIS_ACTIONS.includes(type)) return 'only-debris';
  switch (type) {
    case 'attack':
      return undefined;
    case 'special':
      if (!specialOf(war, body)) return 'no-special';
      if (!unit.equipped) return 'not-equipped';
      return unit.cooldown ? 'cooling-down' : undefined;
    case 'equip':
      if (numbersOf(war).bonus[body] === undefined) return 'cannot-equip';
      return unit.equipped ? 'already-equipped' : undefined;
    case 'heal':
      if (body !== 'moon') return 'cannot-heal';
      return aimOf(war, body, type) === 'earth' && war.units.earth.hp === 0 ? 'target-out' : undefined;
    case 'scout':
      return body === 'comet' ? undefined : 'cannot-scout';
    case 'cheer':
      return isPlanet(body) && numbersOf(war).planetCheerPercent === undefined ? 'cannot-cheer' : undefined;
    case 'guard':
      return faultOfGuard(war, body);
  }
}

function faultOfTarget(war: PlanetsView, body: Body, aim: Aim, target: string): PlanetFault | undefined {
  if (aim === 'nobody') return 'takes-no-target';
  if (!isOneOf(BODIES, target)) return 'no-such-target';
  if (aim === 'earth' && target !== 'earth') return 'needs-earth';
  const wantsEnemy = aim === 'enemy' || aim === 'enemy-planet';
  if (wantsEnemy === (TEAM_OF[target] === TEAM_OF[body])) return wantsEnemy ? 'needs-enemy' : 'needs-ally';
  if (aim !== 'enemy' && aim !== 'ally' && !isPlanet(target)) return 'needs-planet';
  if (war.units[target].hp === 0) return 'target-out';
  return isPlanet(target) || war.units[target].exposed ? undefined : 'target-hidden';
}

export function faultOf(
  war: PlanetsView,
  body: Body,
  { type, target }: PlanetsAction,
): PlanetFault | undefined {
  const fault = faultOfType(war, body, type);
  return fault || target === undefined ? fault : faultOfTarget(war, body, aimOf(war, body, type), target);
}

/** Those from whom the target is drawn when none is named. */
export function drawnTargets(war: PlanetsView, body: Body, type: ActionType): Body[] {
  const aim = aimOf(war, body, type);
  if (aim === 'nobody') return [];
  if (aim === 'earth') return ['earth'];
  return livingPlanets(
    war,
    aim === 'allied-planet' || aim === 'ally' ? TEAM_OF[body] : rivalOf(TEAM_OF[body]),
  );
}

/** Those who may be named: an exposed helper too, though it is never drawn. */
export function namedTargets(war: PlanetsView, body: Body, type: ActionType): Body[] {
  const aim = aimOf(war, body, type);
  const helpers = Object.values(HELPER_OF).filter((helper) => !faultOfTarget(war, body, aim, helper));
  return [...drawnTargets(war, body, type), ...helpers];
}

export function legalActions(war: PlanetsView, body: Body): PlanetsAction[] {
  return ACTION_TYPES.filter((type) => !faultOfType(war, body, type)).flatMap((type) => [
    { type },
    ...namedTargets(war, body, type).map((target) => ({ type, target })),
  ]);
}
