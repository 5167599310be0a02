import type { BattleRules } from '../../battle/rules.ts';
import type { HpChange, OutEvent, Unit } from '../../battle/unit.ts';
import {
  type Hero,
  type HeroSeat,
  type Manner,
  SEATS,
  SEATS_OF,
  type SpecialWeapon,
  type Team,
  type Weapon,
} from './cast.ts';
import { NUMBERS } from './numbers.ts';

export interface HeroesOptions {
  rules: BattleRules;
  turnSeconds: number;
}

export type HeroesAction =
  { type: 'pick'; hero: string } | { type: 'attack'; target?: string; weapon?: string } | { type: 'guard' };

export type Arsenal = Partial<Record<Weapon, number>>;

export interface Fighter extends Unit {
  hero: Hero;
  /** The uses left of each; a spent weapon is absent. */
  weapons: Arsenal;
  /** Until this hero's next turn, hits aimed at the ally land here. */
  guarding?: true;
}

/** This game has no secret but the draws to come, so its state is also its view. */
export interface Fight {
  rules: BattleRules;
  /** 0 during the draft. */
  round: number;
  /** The acting seat's place in the draft's order, or in the ring. */
  place: number;
  /** The team that acts first, once the draft is over. */
  first?: Team;
  /** A seat is absent until it has picked. */
  units: Partial<Record<HeroSeat, Fighter>>;
}

export type AttackEvent = HpChange<HeroSeat> & {
  type: 'attack';
  seat: HeroSeat;
  damage: number;
  manner: Manner;
  weapon?: Weapon;
  /** That was the weapon's last use. */
  last?: true;
  /** The hero that it was aimed at, when the target took it as a guard. */
  guarded?: HeroSeat;
  critical?: true;
  finisher?: true;
};

export type HeroesEvent =
  | { type: 'pick'; seat: HeroSeat; hero: Hero; weapons: Arsenal }
  | { type: 'fight'; first: Team }
  | { type: 'round'; round: number }
  | AttackEvent
  | ({ type: 'splash'; seat: HeroSeat; damage: number } & HpChange<HeroSeat>)
  | { type: 'guard'; seat: HeroSeat }
  | { type: 'unlock'; seat: HeroSeat; weapon: SpecialWeapon }
  | OutEvent<HeroSeat>;

export const isDrafting = (fight: Fight): boolean => fight.round === 0;
export const isLiving = (fight: Fight, seat: HeroSeat): boolean => (fight.units[seat]?.hp ?? 0) > 0;
export const isAtHalf = (unit: Unit): boolean => 2 * unit.hp <= unit.maxHp;

export function isBeaten(fight: Fight, team: Team): boolean {
  return !isDrafting(fight) && !SEATS_OF[team].some((seat) => isLiving(fight, seat));
}

export const isOver = (fight: Fight): boolean => isBeaten(fight, 'a') || isBeaten(fight, 'b');

/** The draft's order, and then a round's. */
export function orderOf({ rules, round, first = 'a' }: Fight): readonly HeroSeat[] {
  const { draft, rings } = NUMBERS[rules];
  return round === 0 ? draft : (rings[first] ?? rings.a);
}

export function fighterIn(fight: Fight, seat: HeroSeat): Fighter {
  const fighter = fight.units[seat];
  if (!fighter) throw new RangeError(`Seat ${seat} has no hero yet.`);
  return fighter;
}

/** A copy that the rules may change in place. */
export function copyOf(fight: Fight): Fight {
  const units: Fight['units'] = {};
  for (const seat of SEATS) {
    const fighter = fight.units[seat];
    if (fighter) units[seat] = { ...fighter, weapons: { ...fighter.weapons } };
  }
  return { ...fight, units };
}
