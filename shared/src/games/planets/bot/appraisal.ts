import { mightOf } from '../../../battle/team-strength.ts';
import { type Body, HELPER_OF, PLANETS_OF, rivalOf, type Team } from '../cast.ts';
import { strengthOf } from '../damage.ts';
import { specialOf } from '../legal.ts';
import { NUMBERS } from '../numbers.ts';
import type { PlanetsView } from '../war.ts';

/** Roughly what a special adds to an ordinary hit, as a share of it. */
const SPECIAL_GAIN = 0.8;
/** About how many more hits a planet will take from its weakness, once that is known. */
const SCOUTED_HITS = 0.75;

/** The damage that a body is worth in a round, with its special spread over the cooldown. */
export function threatOf(war: PlanetsView, body: Body): number {
  const hasSpecial = war.units[body].equipped && specialOf(war, body);
  return strengthOf(war, body) * (hasSpecial ? 1 + SPECIAL_GAIN / (NUMBERS[war.rules].cooldown + 1) : 1);
}

/** A planet's HP, less the poison that it has yet to suffer. */
export function lastingHp(war: PlanetsView, planet: Body): number {
  const { hp, poisoned } = war.units[planet];
  const poison = poisoned ? specialOf(war, 'mars') : undefined;
  return poisoned && poison?.kind === 'poison' ? Math.max(1, hp - poisoned * poison.damage) : hp;
}

/** The damage, beyond its threat, that a planet's effects hold in store. */
function storeOf(war: PlanetsView, planet: Body): number {
  const { cooldown: wait, chilledPercent } = NUMBERS[war.rules];
  const { equipped, cheer = 0, doubled, mirror, chilled = 0, cooldown = 0 } = war.units[planet];
  const readiness = equipped && wait > 0 ? (SPECIAL_GAIN * (wait / 2 - cooldown)) / (wait + 1) : 0;
  const hits = readiness + (doubled ? 1 : 0) + (mirror ? 1.5 : 0) - chilled * (1 - chilledPercent / 100);
  return cheer + hits * strengthOf(war, planet);
}

export function mightOfTeam(war: PlanetsView, team: Team): number {
  const { units } = war;
  const helper = HELPER_OF[team];
  const planets = PLANETS_OF[team]
    .filter((planet) => units[planet].hp > 0)
    .map((planet) => {
      const { scouted = 0, weakness } = units[planet];
      const bared = weakness && units[weakness].hp > 0 ? SCOUTED_HITS * scouted : 0;
      return { hp: Math.max(1, lastingHp(war, planet) - bared), threat: threatOf(war, planet) };
    });
  if (planets.length === 0) return 0;
  let store = 0;
  for (const planet of PLANETS_OF[team]) if (units[planet].hp > 0) store += storeOf(war, planet);
  // Damage in store is might taken from the enemy, at the rate of the enemy's threat.
  let against = 0;
  for (const enemy of PLANETS_OF[rivalOf(team)]) if (units[enemy].hp > 0) against += threatOf(war, enemy);
  return Math.max(1, mightOf(planets, units[helper].hp > 0 ? threatOf(war, helper) : 0) + store * against);
}
