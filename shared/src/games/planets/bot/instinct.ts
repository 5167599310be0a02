import { bestOf, pickWeighted } from '../../../battle/team-strength.ts';
import type { Chance } from '../../../chance/chance.ts';
import { type Body, HELPER_OF, isPlanet, type Planet, rivalOf, TEAM_OF, type Team } from '../cast.ts';
import { amountOf, forceOf } from '../damage.ts';
import { faultOfType, specialOf } from '../legal.ts';
import { numbersOf, type Special } from '../numbers.ts';
import { guardOf, isDebris, livingPlanets, type PlanetsAction, type PlanetsView } from '../war.ts';
import { lastingHp, stakeOf } from './appraisal.ts';

// Rollouts run this on a guess at the whole truth, so it asks only whether the other team guards, never whom.

/** The planets on both sides of a body, and about how many rounds the war has left. */
interface Field {
  allies: Planet[];
  enemies: Planet[];
  roundsLeft: number;
  /** The damage that the enemy deals in a round. */
  fire: number;
  ownFire: number;
  /** The enemy planet to go for, if no guard is in the way. */
  mark: Planet;
}

/** How often a guard stands at the likeliest target, the next, and so on. */
const WARD_WEIGHTS = [55, 30, 10, 5];
/** How often an attack that may meet a guard goes for each of them. */
const DODGE_WEIGHTS = [15, 55, 22, 8];

/** A planet is a good target if its threat is cheap to end. One with a mirror comes last. */
function appealOf(war: PlanetsView, planet: Planet): number {
  return stakeOf(war, planet) / (lastingHp(war, planet) * (war.units[planet].mirror ? 3 : 1));
}

const markAmong = (war: PlanetsView, planets: Planet[]) => bestOf(planets, (id) => appealOf(war, id));

/** A target by its rank, drawn so that the other team cannot be sure of it. */
function drawByAppeal(war: PlanetsView, planets: Planet[], weights: number[], chance: Chance) {
  const ranked = planets.toSorted((a, b) => appealOf(war, b) - appealOf(war, a));
  return pickWeighted(
    chance,
    ranked.map((planet, rank) => [planet, weights[rank] ?? 0]),
  );
}

export function chooseWard(war: PlanetsView, team: Team, chance: Chance): Planet | undefined {
  return drawByAppeal(war, livingPlanets(war, team), WARD_WEIGHTS, chance);
}

function survey(war: PlanetsView, body: Body, chance: Chance): Field | undefined {
  const allies = livingPlanets(war, TEAM_OF[body]);
  const enemies = livingPlanets(war, rivalOf(TEAM_OF[body]));
  let [ourHp, ownFire, theirHp, fire] = [0, 0, 0, 0];
  for (const ally of allies) {
    ourHp += war.units[ally].hp;
    ownFire += war.units[ally].power;
  }
  for (const enemy of enemies) {
    theirHp += war.units[enemy].hp;
    fire += war.units[enemy].power;
  }
  // Between targets that are about as good, it has no favourite.
  const mark = bestOf(enemies, (id) => appealOf(war, id) * (100 + chance.below(8)));
  return (
    mark && { allies, enemies, fire, ownFire, mark, roundsLeft: Math.min(ourHp / fire, theirHp / ownFire) }
  );
}

/** Hoards as far as its own team can afford, and now and then gambles, so that it cannot be read. */
function inTruce(war: PlanetsView, body: Body, chance: Chance): PlanetsAction {
  const allies = livingPlanets(war, TEAM_OF[body]);
  const hoarders = allies.filter((ally) => war.truce?.choices[ally] === 'hoard').length;
  const isSpare = 2 * (hoarders + 1) <= allies.length;
  const survives = war.units[body].hp > numbersOf(war).blackHolePower;
  return { type: survives && chance.below(100) < (isSpare ? 75 : 10) ? 'hoard' : 'charge' };
}

function readySpecial(war: PlanetsView, body: Body): Special | undefined {
  return faultOfType(war, body, 'special') ? undefined : specialOf(war, body);
}

/** A cheer is best on a planet that is sure to live, and to attack at full force next. */
function cheerOn(war: PlanetsView, allies: Planet[]): { type: 'cheer'; target?: Planet } {
  const target = bestOf(allies, (planet) => {
    const { hp, cheer, doubled, chilled } = war.units[planet];
    if (cheer && !numbersOf(war).cheersAddUp) return 0;
    const kind = readySpecial(war, planet)?.kind;
    const mayNotAttack = kind === 'mend' || kind === 'mirror';
    return hp * (doubled ? 4 : 1) * (chilled ? 0.25 : 1) * (mayNotAttack ? 0.25 : kind ? 2 : 1);
  });
  return { type: 'cheer', target };
}

/**
 * Guards now and then: the more, the more a block and its strike back outweigh what the turn could do `instead`.
 * A blocked hit counts as one of its own team's, since HP is worth the damage that it lets a team deal.
 */
function guardInstead(war: PlanetsView, body: Body, field: Field, instead: number, chance: Chance) {
  if (faultOfType(war, body, 'guard')) return undefined;
  const gain = field.ownFire / field.enemies.length + amountOf(war, body, 'counter');
  const isAllyFalling = field.allies.some((ally) => war.units[ally].hp < 0.7 * field.fire);
  if (chance.below(100) >= Math.min(80, 60 * (gain / instead - (isAllyFalling ? 1 : 1.5)))) return undefined;
  return { type: 'guard', target: chooseWard(war, TEAM_OF[body], chance) } as const;
}

/** An enemy whose weakness this body is known to be. */
function preyOf({ units }: PlanetsView, body: Body, { enemies }: Field): Planet | undefined {
  return enemies.find((id) => units[id].scouted && units[id].weakness === body && !units[id].mirror);
}

const finishes = (war: PlanetsView, body: Body, target: Planet) =>
  !war.units[target].mirror && war.units[target].hp <= forceOf(war, body, target);

const isEnemyGuarding = (war: PlanetsView, body: Body) => guardOf(war, rivalOf(TEAM_OF[body])) !== undefined;

function asDebris(war: PlanetsView, body: Body, field: Field, chance: Chance): PlanetsAction {
  const { mark, enemies, allies } = field;
  if (finishes(war, body, mark)) return { type: 'attack', target: mark };
  // Debris has nothing to lose, so it is the one to break a mirror or spring a guard.
  const target = enemies.find((enemy) => war.units[enemy].mirror) ?? preyOf(war, body, field);
  if (target) return { type: 'attack', target };
  const guard = guardInstead(war, body, field, amountOf(war, body, 'cheer'), chance);
  if (guard) return guard;
  const hasHeir = allies.some((ally) => war.units[ally].hp > field.fire);
  return hasHeir && !isEnemyGuarding(war, body) ? cheerOn(war, allies) : { type: 'attack', target: mark };
}

function asHelper(war: PlanetsView, body: Body, field: Field): PlanetsAction {
  const { units } = war;
  const { bonus, debris, moonHealsAnyAlly } = numbersOf(war);
  if (finishes(war, body, field.mark)) return { type: 'attack', target: field.mark };
  if (!units[body].equipped && (bonus[body] ?? 0) * field.roundsLeft > units[body].power)
    return { type: 'equip' };
  // Late in the war, being seen costs little.
  if (body === 'moon' && field.roundsLeft < 2 && moonHealsAnyAlly) {
    const target = markAmong(war, field.allies);
    if (target && units[target].maxHp - units[target].hp >= amountOf(war, body, 'heal'))
      return { type: 'heal', target };
  }
  const scouts = body === 'comet' && debris !== undefined && field.roundsLeft > 2;
  const lasting = field.enemies.filter((id) => !units[id].scouted && units[id].hp > field.fire / 2);
  const target = scouts ? markAmong(war, lasting) : undefined;
  return target ? { type: 'scout', target } : cheerOn(war, field.allies);
}

function withSpecial(
  war: PlanetsView,
  body: Body,
  special: Special,
  field: Field,
): PlanetsAction | undefined {
  const { units } = war;
  const mark = preyOf(war, body, field) ?? field.mark;
  // A special goes past a guard, which makes even a weak one the safe choice.
  const isSafer = isEnemyGuarding(war, body);
  switch (special.kind) {
    case 'mend': {
      const hurt = field.allies.filter((id) => units[id].maxHp - units[id].hp >= special.amount);
      const target = markAmong(war, hurt);
      return target && { type: 'special', target };
    }
    case 'mirror':
      return units.venus.mirror ? undefined : { type: 'special' };
    case 'storm':
      return isSafer || special.percent * field.enemies.length > 120 ? { type: 'special' } : undefined;
    case 'meteors':
      return { type: 'special' };
    case 'whip':
      return field.enemies.length > 1 ? { type: 'special', target: mark } : undefined;
    case 'blast':
    case 'glare':
      return { type: 'special', target: mark };
    case 'chill':
      return {
        type: 'special',
        target: bestOf(field.enemies, (id) => (units[id].mirror ? 0 : forceOf(war, id, id))),
      };
    case 'poison': {
      // Poison is wasted on a planet that is about to fall.
      const lasting = field.enemies.filter((id) => units[id].hp > field.fire / 2 && !units[id].poisoned);
      return { type: 'special', target: markAmong(war, lasting) ?? mark };
    }
  }
}

function isWorthEquipping(war: PlanetsView, body: Body, { roundsLeft, fire }: Field): boolean {
  const { equipped, hp, maxHp, power } = war.units[body];
  const { bonus } = numbersOf(war);
  const special = specialOf(war, body);
  if (equipped) return false;
  if (!special) return (bonus[body] ?? 0) * roundsLeft > power;
  // A mirror is of no use until the enemy turns on its owner.
  if (special.kind === 'mirror' && hp === maxHp) return false;
  return roundsLeft > 2 && hp > 0.8 * fire;
}

/** An ally who would make more of this planet's strength: one who hits double, or whose special goes past a guard. */
function partnerFor(war: PlanetsView, body: Body, { allies }: Field): Planet | undefined {
  const { cheer, doubled } = war.units[body];
  if (faultOfType(war, body, 'cheer') || cheer || doubled) return undefined;
  const { target } = cheerOn(war, allies);
  const kind = target && readySpecial(war, target)?.kind;
  return target && (war.units[target].doubled || (kind && kind !== 'mend')) ? target : undefined;
}

function asPlanet(war: PlanetsView, body: Body, field: Field, chance: Chance): PlanetsAction {
  const { units } = war;
  const { mark, enemies } = field;
  const mayBeGuarded = isEnemyGuarding(war, body);
  if (!mayBeGuarded && finishes(war, body, mark)) return { type: 'attack', target: mark };
  const helper = HELPER_OF[TEAM_OF[mark]];
  if (units[helper].exposed && stakeOf(war, helper) * field.roundsLeft > units[helper].hp)
    return { type: 'attack', target: helper };
  const special = readySpecial(war, body);
  const move = special && withSpecial(war, body, special, field);
  if (move) return move;
  const guard = guardInstead(war, body, field, forceOf(war, body, mark), chance);
  if (guard) return guard;
  if (isWorthEquipping(war, body, field)) return { type: 'equip' };
  const partner = partnerFor(war, body, field);
  if (partner && (units[partner].doubled || (mayBeGuarded && chance.below(2) === 0)))
    return { type: 'cheer', target: partner };
  const unmirrored = enemies.filter((id) => !units[id].mirror);
  const dodge = mayBeGuarded ? drawByAppeal(war, unmirrored, DODGE_WEIGHTS, chance) : undefined;
  return { type: 'attack', target: preyOf(war, body, field) ?? dodge ?? mark };
}

export function instinct(war: PlanetsView, body: Body, chance: Chance): PlanetsAction {
  if (war.truce) return inTruce(war, body, chance);
  const field = survey(war, body, chance);
  if (!field) return { type: 'attack' };
  if (isDebris(war, body)) return asDebris(war, body, field, chance);
  return isPlanet(body) ? asPlanet(war, body, field, chance) : asHelper(war, body, field);
}
