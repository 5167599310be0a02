import { bestOf } from '../../../battle/team-strength.ts';
import type { Chance } from '../../../chance/chance.ts';
import { type Body, HELPER_OF, isPlanet, type Planet, rivalOf, TEAM_OF } from '../cast.ts';
import { forceOf, healingOf, strengthOf } from '../damage.ts';
import { faultOfType, specialOf } from '../legal.ts';
import { NUMBERS, type Special } from '../numbers.ts';
import { livingPlanets, type PlanetsAction, type PlanetsView } from '../war.ts';
import { lastingHp, threatOf } from './appraisal.ts';

/** The planets on both sides of a body, and about how many rounds the war has left. */
interface Field {
  allies: Planet[];
  enemies: Planet[];
  roundsLeft: number;
  /** The damage that the enemy deals in a round. */
  fire: number;
}

function survey(war: PlanetsView, body: Body): Field {
  const allies = livingPlanets(war, TEAM_OF[body]);
  const enemies = livingPlanets(war, rivalOf(TEAM_OF[body]));
  let [ourHp, ourFire, theirHp, fire] = [0, 0, 0, 0];
  for (const ally of allies) {
    ourHp += war.units[ally].hp;
    ourFire += war.units[ally].power;
  }
  for (const enemy of enemies) {
    theirHp += war.units[enemy].hp;
    fire += war.units[enemy].power;
  }
  return { allies, enemies, fire, roundsLeft: Math.min(ourHp / fire, theirHp / ourFire) };
}

/** The planet whose threat is the cheapest to end, leaving a mirror for last. */
function markAmong(war: PlanetsView, planets: Planet[]): Planet | undefined {
  return bestOf(planets, (id) => threatOf(war, id) / (lastingHp(war, id) * (war.units[id].mirror ? 3 : 1)));
}

/** Hoards as far as its own team can afford, and now and then gambles, so that it cannot be read. */
function inTruce(war: PlanetsView, body: Body, chance: Chance): PlanetsAction {
  const allies = livingPlanets(war, TEAM_OF[body]);
  const hoarders = allies.filter((ally) => war.truce?.choices[ally] === 'hoard').length;
  const isSpare = 2 * (hoarders + 1) <= allies.length;
  const survives = war.units[body].hp > NUMBERS[war.rules].blackHolePower;
  return { type: survives && chance.below(100) < (isSpare ? 65 : 15) ? 'hoard' : 'charge' };
}

/** A cheer is best on a planet that is sure to live, and to attack at full force next. */
function cheerWorth(war: PlanetsView, planet: Planet): number {
  const { hp, cheer, doubled, chilled } = war.units[planet];
  if (cheer) return 0;
  const kind = faultOfType(war, planet, 'special') ? undefined : specialOf(war, planet)?.kind;
  const mayNotAttack = kind === 'mend' || kind === 'mirror';
  return hp * (doubled ? 4 : 1) * (chilled ? 0.25 : 1) * (mayNotAttack ? 0.25 : 1);
}

function asHelper(war: PlanetsView, body: Body, field: Field, mark: Planet): PlanetsAction {
  const { units } = war;
  const { bonus } = NUMBERS[war.rules];
  if (!units[mark].mirror && units[mark].hp <= strengthOf(war, body)) return { type: 'attack', target: mark };
  if (!units[body].equipped && (bonus[body] ?? 0) * field.roundsLeft > units[body].power)
    return { type: 'equip' };
  // Late in the war, being seen costs little.
  if (body === 'moon' && field.roundsLeft < 2 && NUMBERS[war.rules].moonHealsAnyAlly) {
    const target = markAmong(war, field.allies);
    if (target && units[target].maxHp - units[target].hp >= healingOf(war)) return { type: 'heal', target };
  }
  return { type: 'cheer', target: bestOf(field.allies, (ally) => cheerWorth(war, ally)) };
}

function withSpecial(
  war: PlanetsView,
  special: Special,
  field: Field,
  mark: Planet,
): PlanetsAction | undefined {
  const { units } = war;
  switch (special.kind) {
    case 'mend': {
      const hurt = field.allies.filter((id) => units[id].maxHp - units[id].hp >= special.amount);
      const target = markAmong(war, hurt);
      return target && { type: 'special', target };
    }
    case 'mirror':
      return units.venus.mirror ? undefined : { type: 'special' };
    case 'storm':
      return special.percent * field.enemies.length > 120 ? { type: 'special' } : undefined;
    case 'meteors':
      return { type: 'special' };
    case 'whip':
      return field.enemies.length > 1 ? { type: 'special', target: mark } : undefined;
    case 'blast':
      return { type: 'special', target: mark };
    case 'poison':
    case 'chill': {
      // A lingering effect is wasted on a planet that is about to fall.
      const lasting = field.enemies.filter((id) => units[id].hp > field.fire / 2 && !units[id].poisoned);
      return { type: 'special', target: markAmong(war, lasting) ?? mark };
    }
  }
}

export function instinct(war: PlanetsView, body: Body, chance: Chance): PlanetsAction {
  if (war.truce) return inTruce(war, body, chance);
  const field = survey(war, body);
  const mark = markAmong(war, field.enemies);
  if (!mark) return { type: 'attack' };
  if (!isPlanet(body)) return asHelper(war, body, field, mark);

  const { units } = war;
  if (!units[mark].mirror && units[mark].hp <= forceOf(war, body, mark))
    return { type: 'attack', target: mark };
  const helper = HELPER_OF[TEAM_OF[mark]];
  if (units[helper].exposed && strengthOf(war, helper) * field.roundsLeft > units[helper].hp)
    return { type: 'attack', target: helper };
  const special = specialOf(war, body);
  if (!units[body].equipped) {
    const repays = special
      ? field.roundsLeft > 2 && units[body].hp > field.fire
      : (NUMBERS[war.rules].bonus[body] ?? 0) * field.roundsLeft > units[body].power;
    // A mirror is of no use until the enemy turns on its owner.
    const isEarly = special?.kind === 'mirror' && units[body].hp === units[body].maxHp;
    if (repays && !isEarly) return { type: 'equip' };
  }
  const move = special && !faultOfType(war, body, 'special') && withSpecial(war, special, field, mark);
  if (move) return move;
  const prey = field.enemies.find(
    (id) => units[id].scouted && units[id].weakness === body && !units[id].mirror,
  );
  return { type: 'attack', target: prey ?? mark };
}
