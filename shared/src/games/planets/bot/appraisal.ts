import { mightOf } from '../../../battle/team-strength.ts';
import { type Body, HELPER_OF, PLANETS_OF, rivalOf, type Team } from '../cast.ts';
import { strengthOf } from '../damage.ts';
import { specialOf } from '../legal.ts';
import { numbersOf } from '../numbers.ts';
import type { PlanetsView } from '../war.ts';

const MIRROR_HITS = 1.2;
/** Debris is worth more than its strength, since it can cheer and guard. */
const DEBRIS_GAIN = 1.3;
/** About how many more hits a planet will take from its weakness, once that is known. */
const SCOUTED_HITS = 0.75;

/** Roughly how many ordinary hits a planet's special is worth. */
function hitsInSpecial(war: PlanetsView, body: Body): number {
  const special = specialOf(war, body);
  const { power } = war.units[body];
  switch (special?.kind) {
    case undefined:
      return 1;
    case 'mend':
      return special.amount / power;
    case 'mirror':
      return MIRROR_HITS;
    case 'glare':
      return special.percent / 100 + MIRROR_HITS;
    case 'blast':
      return special.percent / 100;
    case 'poison':
      return special.percent / 100 + ((special.rounds - 1) * special.damage) / power;
    case 'storm':
      return (3 * special.percent) / 100;
    case 'whip':
      return (2 * special.percent) / 100;
    case 'chill':
      return (special.percent + special.attacks * (100 - numbersOf(war).chilledPercent)) / 100;
    case 'meteors':
      return (special.hits * special.percent) / 100;
  }
}

/** The damage that a body is worth in a round, with its special spread over the cooldown. */
function threatOf(war: PlanetsView, body: Body): number {
  const { hp, equipped } = war.units[body];
  const { cooldown, debris } = numbersOf(war);
  if (hp === 0) return DEBRIS_GAIN * (debris ?? 0);
  return strengthOf(war, body) * (equipped ? 1 + (hitsInSpecial(war, body) - 1) / (cooldown + 1) : 1);
}

/** The threat that ends when a body goes out. */
export function stakeOf(war: PlanetsView, body: Body): number {
  return Math.max(1, threatOf(war, body) - DEBRIS_GAIN * (numbersOf(war).debris ?? 0));
}

/** A planet's HP, less the poison that it has yet to suffer. */
export function lastingHp(war: PlanetsView, planet: Body): number {
  const { hp, poisoned } = war.units[planet];
  const poison = poisoned ? specialOf(war, 'mars') : undefined;
  return poisoned && poison?.kind === 'poison' ? Math.max(1, hp - poisoned * poison.damage) : hp;
}

/** The damage, beyond its threat, that a planet's effects hold in store. */
function storeOf(war: PlanetsView, planet: Body): number {
  const { cooldown: wait, chilledPercent } = numbersOf(war);
  const { equipped, cheer = 0, doubled, mirror, chilled = 0, cooldown = 0 } = war.units[planet];
  const readiness = equipped ? ((hitsInSpecial(war, planet) - 1) * (wait / 2 - cooldown)) / (wait + 1) : 0;
  const hits =
    readiness + (doubled ? 1 : 0) + (mirror ? MIRROR_HITS : 0) - chilled * (1 - chilledPercent / 100);
  return cheer + hits * strengthOf(war, planet);
}

export function mightOfTeam(war: PlanetsView, team: Team): number {
  const { units } = war;
  const planets = PLANETS_OF[team]
    .filter((planet) => units[planet].hp > 0)
    .map((planet) => {
      const { scouted = 0, weakness } = units[planet];
      const bared = weakness && units[weakness].hp > 0 ? SCOUTED_HITS * scouted : 0;
      return { hp: Math.max(1, lastingHp(war, planet) - bared), threat: stakeOf(war, planet) };
    });
  if (planets.length === 0) return 0;
  let store = 0;
  for (const planet of PLANETS_OF[team]) if (units[planet].hp > 0) store += storeOf(war, planet);
  // Damage in store is might taken from the enemy, at the rate of the enemy's threat.
  let against = 0;
  for (const enemy of PLANETS_OF[rivalOf(team)]) against += threatOf(war, enemy);
  const debris = PLANETS_OF[team].length * DEBRIS_GAIN * (numbersOf(war).debris ?? 0);
  return Math.max(1, mightOf(planets, threatOf(war, HELPER_OF[team]) + debris) + store * against);
}
