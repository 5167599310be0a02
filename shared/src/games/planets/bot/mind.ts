import type { Mind } from '../../../battle/bot.ts';
import { HIDDEN } from '../../../battle/unit.ts';
import { type Chance, pick } from '../../../chance/chance.ts';
import { REVEALED } from '../../../contract/game.ts';
import { BODIES, type Body, JOVIANS, rivalOf, TEAM_OF, TERRESTRIALS } from '../cast.ts';
import { bodiesToAct, faultOfType, namedTargets } from '../legal.ts';
import { defaultAction, perform } from '../turn.ts';
import { viewOf } from '../view.ts';
import { ACTION_TYPES, type PlanetsAction, type PlanetsView } from '../war.ts';
import { mightOfTeam } from './appraisal.ts';
import { chooseWard, instinct } from './instinct.ts';

/** The other team's choices in a truce need no guess here: they are missing, so the rollout makes them. */
function imagine(view: PlanetsView, chance: Chance): PlanetsView {
  const world = viewOf(view, REVEALED);
  for (const planet of TERRESTRIALS) world.units[planet].weakness ??= pick(chance, JOVIANS);
  for (const body of BODIES) {
    if (world.units[body].ward === HIDDEN) world.units[body].ward = chooseWard(world, TEAM_OF[body], chance);
  }
  // A visit would only blur the comparison.
  world.visitors = false;
  return world;
}

function choices(war: PlanetsView, body: Body): PlanetsAction[] {
  return ACTION_TYPES.filter((type) => !faultOfType(war, body, type)).flatMap((type): PlanetsAction[] => {
    const targets = namedTargets(war, body, type);
    if (targets.length === 0) return [{ type }];
    const heals = type === 'heal' || (type === 'special' && body === 'earth');
    return targets
      .filter((target) => !heals || war.units[target].hp < war.units[target].maxHp)
      .map((target) => ({ type, target }));
  });
}

export const planetsMind: Mind<PlanetsView, Body, PlanetsAction> = {
  seats: BODIES,
  instinct,
  carelessAction: defaultAction,
  choices,
  imagine,
  toAct: bodiesToAct,
  perform: (war, body, action, chance) => perform({ war, chance, events: [] }, body, action),
  mights: (war, body) => [mightOfTeam(war, TEAM_OF[body]), mightOfTeam(war, rivalOf(TEAM_OF[body]))],
  horizon: 1,
  heats: [3, 4, 8],
  trust: 0.03,
};
