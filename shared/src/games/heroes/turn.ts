import { isOneOf, nextInRound } from '../../battle/turn-order.ts';
import { HIDDEN, percentOf, roll, wound } from '../../battle/unit.ts';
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
  STANCES,
  TEAM_OF,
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
  isDrafting,
  isLiving,
  isOver,
  isUnlocked,
  orderOf,
  teamUpFor,
} from './fight.ts';
import { freeHeroes, livingEnemies } from './legal.ts';
import { HP, numbersOf } from './numbers.ts';

/** A step in the making: the copy that is changed in place, its draws, and what has happened. */
export interface Scene {
  fight: Fight;
  chance: Chance;
  events: HeroesEvent[];
}

/** Carries out a legal action on the scene's copy, and passes the turn. */
export function perform(scene: Scene, seat: HeroSeat, action: HeroesAction): void {
  if (action.type === 'pick' && isOneOf(HEROES, action.hero)) pickHero(scene, seat, action.hero);
  if (action.type === 'guard') guard(scene, seat, action.stance);
  if (action.type === 'attack') attack(scene, seat, action);
  if (!isOver(scene.fight)) passTurn(scene);
}

/** What a seat does when its time runs out. */
export function defaultAction(fight: Fight, chance: Chance): HeroesAction {
  return isDrafting(fight) ? { type: 'pick', hero: pick(chance, freeHeroes(fight)) } : { type: 'attack' };
}

function pickHero(scene: Scene, seat: HeroSeat, hero: Hero): void {
  const { fight, chance, events } = scene;
  const numbers = numbersOf(fight);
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
  formTeamUp(scene, seat);
}

function formTeamUp({ fight, events }: Scene, seat: HeroSeat): void {
  const fighter = fighterIn(fight, seat);
  const teamUp = teamUpFor(fight, seat, fighter.hero);
  if (!teamUp) return;
  fighter.teamUp = fighterIn(fight, ALLY_OF[seat]).teamUp = teamUp;
  events.push({ type: 'team-up', team: TEAM_OF[seat], teamUp });
}

function guard(scene: Scene, seat: HeroSeat, named: string | undefined): void {
  const { fight, events } = scene;
  if (!numbersOf(fight).tactics?.stances) {
    coverOpenly(scene, seat);
    return;
  }
  const stance = isOneOf(STANCES, named) ? named : isLiving(fight, ALLY_OF[seat]) ? 'cover' : 'counter';
  fighterIn(fight, seat).stance = stance;
  events.push({ type: 'guard', seat, hidden: true }, { type: 'stance', seat, stance, only: TEAM_OF[seat] });
}

/** Ends a stance that no attack has met. Everyone learns what it was, which is how a team's habits are read. */
function endStance({ fight, events }: Scene, seat: HeroSeat, broken?: true): void {
  const fighter = fighterIn(fight, seat);
  const { stance } = fighter;
  if (!stance || stance === HIDDEN) return;
  fighter.stance = undefined;
  if (stance === 'focus' && !broken) fighter.focused = true;
  events.push({ type: 'stance', seat, stance, broken });
}

function coverOpenly({ fight, events }: Scene, seat: HeroSeat): void {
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
  const { spread, tactics } = numbersOf(fight);
  const fighter = fighterIn(fight, seat);
  const aimedAt = isOneOf(SEATS, named.target) ? named.target : pick(chance, livingEnemies(fight, seat));
  const drawn = named.weapon === undefined ? basicWeaponsOf(fighter) : [];
  const weapon = isOneOf(WEAPONS, named.weapon)
    ? named.weapon
    : drawn.length > 0
      ? pick(chance, drawn)
      : undefined;
  const { target, force, finisher, splash, blocked, counter } = blowOf(fight, seat, aimedAt, weapon);
  const rolled = roll(force, spread, chance);
  const critical =
    tactics && weapon === 'bow' && !blocked && chance.below(100) < tactics.critical.chancePercent;
  const damage = critical ? percentOf(rolled, tactics.critical.percent) : rolled;
  const last = weapon && spend(fighter.weapons, weapon);
  const { focused } = fighter;
  fighter.focused = undefined;
  const struck = fighterIn(fight, target);
  if (target !== aimedAt) struck.guarding = true;
  if (target !== aimedAt || blocked) struck.stance = undefined;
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
    focused,
    blocked: blocked || undefined,
  }));
  if (counter > 0) strikeBack(scene, target, seat, roll(counter, spread, chance));
  const other = ALLY_OF[target];
  if (splash > 0)
    harm(scene, seat, other, splash, (hp) => ({ type: 'splash', seat, target: other, damage: splash, hp }));
  const ally = fighterIn(fight, ALLY_OF[seat]);
  // An ally who has given up a turn to guard the thrower is not pushed aside.
  const mayCover = fighter.hp > 0 && ally.hp > 0 && !ally.guarding && !isOver(fight);
  if (tactics && weapon === 'shield' && mayCover) coverOpenly(scene, seat);
}

function strikeBack(scene: Scene, seat: HeroSeat, target: HeroSeat, damage: number): void {
  harm(scene, seat, target, damage, (hp) => ({
    type: 'attack',
    seat,
    target,
    damage,
    hp,
    manner: 'hit',
    counter: true,
  }));
}

function harm(
  scene: Scene,
  by: HeroSeat,
  seat: HeroSeat,
  damage: number,
  tell: (hp: number) => HeroesEvent,
): void {
  const { fight, events } = scene;
  const fighter = fighterIn(fight, seat);
  const wasLocked = !isUnlocked(fight, fighter);
  const isOut = wound(fighter, damage, fighterIn(fight, by));
  const weapon = SPECIAL_OF[fighter.hero];
  events.push(tell(fighter.hp));
  if (isOut || fighter.stance === 'focus') endStance(scene, seat, true);
  if (isOut) {
    fighter.focused = fighter.guarding = fighterIn(fight, ALLY_OF[seat]).guarding = undefined;
    events.push({ type: 'out', seat });
  } else if (weapon && wasLocked && isUnlocked(fight, fighter)) {
    events.push({ type: 'unlock', seat, weapon });
  }
}

function passTurn(scene: Scene): void {
  const { fight, chance, events } = scene;
  const mayAct = (seat: HeroSeat) => isDrafting(fight) || isLiving(fight, seat);
  let place = nextInRound(orderOf(fight), fight.place, mayAct);
  if (place === undefined) {
    if (isDrafting(fight)) {
      fight.first = numbersOf(fight).rings.b ? pick(chance, TEAMS) : 'a';
      events.push({ type: 'fight', first: fight.first });
    }
    fight.round += 1;
    events.push({ type: 'round', round: fight.round });
    place = nextInRound(orderOf(fight), -1, mayAct) ?? 0;
  }
  fight.place = place;
  const next = orderOf(fight)[place];
  if (!next || isDrafting(fight)) return;
  fighterIn(fight, next).guarding = undefined;
  endStance(scene, next);
}
