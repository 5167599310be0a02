import { HIDDEN } from '../../battle/unit.ts';
import { REVEALED } from '../../contract/game.ts';
import { type Body, eachBody, PLANETS, TEAM_OF } from './cast.ts';
import type { BodyState, BodyView, PlanetsView, War } from './war.ts';

function bodyView(body: Body, unit: BodyState, audience: string): BodyView {
  const isInsider = audience === REVEALED || audience === TEAM_OF[body];
  const knowsWeakness =
    audience === REVEALED || unit.unmasked || (audience === 'jovian' && unit.scouted !== undefined);
  return {
    hp: unit.hp,
    maxHp: unit.maxHp,
    power: unit.power,
    equipped: unit.equipped,
    dealt: unit.dealt,
    taken: unit.taken,
    exposed: unit.exposed,
    cheer: unit.cheer,
    doubled: unit.doubled,
    scouted: unit.scouted,
    weakness: knowsWeakness ? unit.weakness : undefined,
    cooldown: unit.cooldown,
    mirror: unit.mirror,
    poisoned: unit.poisoned,
    chilled: unit.chilled,
    ward: unit.ward && (isInsider ? unit.ward : HIDDEN),
  };
}

export function viewOf(war: War, audience: string): PlanetsView {
  const known = PLANETS.filter(
    (id) => war.truce?.choices[id] && (audience === REVEALED || audience === TEAM_OF[id]),
  );
  return {
    rules: war.rules,
    version: war.version,
    sky: war.sky,
    first: war.first,
    round: war.round,
    place: war.place,
    units: eachBody((body) => bodyView(body, war.units[body], audience)),
    truce: war.truce && { choices: Object.fromEntries(known.map((id) => [id, war.truce?.choices[id]])) },
    visitors: war.visitors,
    blackHoles: war.blackHoles,
    engine: war.engine,
  };
}
