import { isOneOf, nextInRound } from '../../battle/turn-order.ts';
import { percentOf, roll, wound } from '../../battle/unit.ts';
import { between, type Chance, pick } from '../../chance/chance.ts';
import {
  ALLY_OF,
  BASIC_WEAPONS,
  HEROES,
  type Hero,
  type HeroSeat,
  mannerOf,
  SEATS,
  SPECIAL_OF,
  TEAMS,
  WEAPONS,
  type Weapon,
} from './cast.ts';
import { basicWeaponsOf, blowOf } from './damage.ts';
import {
  type Arsenal,
  type Fight,
  fighterIn,
  type HeroesAction,
  type HeroesEvent,
  isAtHalf,
  isDrafting,
  isLiving,
  isOver,
  orderOf,
} from './fight.ts';
import { freeHeroes, livingEnemies } from './legal.ts';
import { HP, NUMBERS } from './numbers.ts';

/** A step in the making: the copy that is changed in place, its draws, and what has happened. */
export interface Scene {
  fight: Fight;
  chance: Chance;
  events: HeroesEvent[];
}

/** Carries out a legal action on the scene's copy, and passes the turn. */
export function perform(scene: Scene, seat: HeroSeat, action: HeroesAction): void {
  if (action.type === 'pick' && isOneOf(HEROES, action.hero)) enlist(scene, seat, action.hero);
  if (action.type === 'guard') guard(scene, seat);
  if (action.type === 'attack') attack(scene, seat, action);
  if (!isOver(scene.fight)) passTurn(scene);
}

/** What a seat does when its time runs out. */
export function defaultAction(fight: Fight, chance: Chance): HeroesAction {
  return isDrafting(fight) ? { type: 'pick', hero: pick(chance, freeHeroes(fight)) } : { type: 'attack' };
}

function enlist({ fight, chance, events }: Scene, seat: HeroSeat, hero: Hero): void {
  const numbers = NUMBERS[fight.rules];
  const weapons: Arsenal = {};
  for (const weapon of [...BASIC_WEAPONS, SPECIAL_OF[hero]]) {
    if (weapon) weapons[weapon] = between(chance, ...numbers.weapons[weapon].uses);
  }
  fight.units[seat] = {
    hero,
    hp: HP[hero],
    maxHp: HP[hero],
    power: numbers.power[hero],
    weapons,
    dealt: 0,
    taken: 0,
  };
  events.push({ type: 'pick', seat, hero, weapons: { ...weapons } });
}

function guard({ fight, events }: Scene, seat: HeroSeat): void {
  fighterIn(fight, seat).guarding = true;
  // Two cannot stand in front of each other.
  fighterIn(fight, ALLY_OF[seat]).guarding = undefined;
  events.push({ type: 'guard', seat });
}

/** Uses a weapon once, and says whether that was its last use. */
function spend(weapons: Arsenal, weapon: Weapon): boolean {
  const left = (weapons[weapon] ?? 0) - 1;
  if (left > 0) weapons[weapon] = left;
  else delete weapons[weapon];
  return left === 0;
}

function attack(scene: Scene, seat: HeroSeat, named: { target?: string; weapon?: string }): void {
  const { fight, chance } = scene;
  const { spread, tactics } = NUMBERS[fight.rules];
  const fighter = fighterIn(fight, seat);
  const aimedAt = isOneOf(SEATS, named.target) ? named.target : pick(chance, livingEnemies(fight, seat));
  const drawn = named.weapon === undefined ? basicWeaponsOf(fighter) : [];
  const weapon = isOneOf(WEAPONS, named.weapon)
    ? named.weapon
    : drawn.length > 0
      ? pick(chance, drawn)
      : undefined;
  const { target, force, finisher, splash } = blowOf(fight, seat, aimedAt, weapon);
  const rolled = roll(force, spread, chance);
  const critical = tactics && weapon === 'bow' && chance.below(100) < tactics.critical.chancePercent;
  const damage = critical ? percentOf(rolled, tactics.critical.percent) : rolled;
  const last = weapon && spend(fighter.weapons, weapon);
  harm(scene, seat, target, damage, (hp) => ({
    type: 'attack',
    seat,
    target,
    weapon,
    damage,
    hp,
    manner: mannerOf(fighter.hero, weapon),
    last: last || undefined,
    guarded: target === aimedAt ? undefined : aimedAt,
    critical: critical || undefined,
    finisher: finisher || undefined,
  }));
  const other = ALLY_OF[target];
  if (splash > 0)
    harm(scene, seat, other, splash, (hp) => ({ type: 'splash', seat, target: other, damage: splash, hp }));
  const ally = fighterIn(fight, ALLY_OF[seat]);
  // An ally who has given up a turn to guard the thrower is not pushed aside.
  if (tactics && weapon === 'shield' && ally.hp > 0 && !ally.guarding && !isOver(fight)) guard(scene, seat);
}

function harm(
  { fight, events }: Scene,
  by: HeroSeat,
  seat: HeroSeat,
  damage: number,
  tell: (hp: number) => HeroesEvent,
): void {
  const fighter = fighterIn(fight, seat);
  const wasLocked = !isAtHalf(fighter);
  const isOut = wound(fighter, damage, fighterIn(fight, by));
  const weapon = SPECIAL_OF[fighter.hero];
  events.push(tell(fighter.hp));
  if (isOut) {
    fighter.guarding = fighterIn(fight, ALLY_OF[seat]).guarding = undefined;
    events.push({ type: 'out', seat });
  } else if (weapon && wasLocked && isAtHalf(fighter)) {
    events.push({ type: 'unlock', seat, weapon });
  }
}

function passTurn({ fight, chance, events }: Scene): void {
  const mayAct = (seat: HeroSeat) => isDrafting(fight) || isLiving(fight, seat);
  let place = nextInRound(orderOf(fight), fight.place, mayAct);
  if (place === undefined) {
    if (isDrafting(fight)) {
      fight.first = NUMBERS[fight.rules].rings.b ? pick(chance, TEAMS) : 'a';
      events.push({ type: 'fight', first: fight.first });
    }
    fight.round += 1;
    events.push({ type: 'round', round: fight.round });
    place = nextInRound(orderOf(fight), -1, mayAct) ?? 0;
  }
  fight.place = place;
  const next = orderOf(fight)[place];
  const fighter = next && fight.units[next];
  if (fighter) fighter.guarding = undefined;
}
