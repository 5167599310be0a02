import type { BattleOptions, RuleSet } from '../../battle/rules.ts';
import { HIDDEN, type HpChange, type OutEvent, type Unit } from '../../battle/unit.ts';
import { REVEALED } from '../../contract/game.ts';
import {
  ALLY_OF,
  type Hero,
  type HeroSeat,
  type Manner,
  SEATS,
  SEATS_OF,
  type SpecialWeapon,
  type Stance,
  TEAM_OF,
  type Team,
  type TeamUp,
  teamUpBetween,
  type Weapon,
} from './cast.ts';
import { numbersOf, type Tactics } from './numbers.ts';

export type HeroesOptions = BattleOptions;

export type HeroesAction =
  | { type: 'pick'; hero: string }
  | { type: 'attack'; target?: string; weapon?: string }
  | { type: 'guard'; stance?: string };

export type Arsenal = Partial<Record<Weapon, number>>;

export interface Fighter extends Unit {
  hero: Hero;
  /** The uses left of each; a spent weapon is absent. */
  weapons: Arsenal;
  /** Until this hero's next turn, hits aimed at the ally land here. */
  guarding?: true;
  /** Kept until this hero's next turn, and seen only by the team. A cover that has taken a hit becomes `guarding`. */
  stance?: Stance | typeof HIDDEN;
  /** A focus has held, and adds to the next attack. */
  focused?: true;
  /** Once the team has both its heroes. */
  teamUp?: TeamUp;
}

/** The state, and with the other team's stances hidden, also a view. */
export interface Fight extends RuleSet {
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
  focused?: true;
  /** The target's counter stopped it. */
  blocked?: true;
  /** It is a counter's strike back. */
  counter?: true;
};

export type HeroesEvent =
  | { type: 'pick'; seat: HeroSeat; hero: Hero; weapons: Arsenal }
  | { type: 'fight'; first: Team }
  | { type: 'round'; round: number }
  | AttackEvent
  | ({ type: 'splash'; seat: HeroSeat; damage: number } & HpChange<HeroSeat>)
  | { type: 'team-up'; team: Team; teamUp: TeamUp }
  /** Without `hidden`, the hero openly covers the ally. */
  | { type: 'guard'; seat: HeroSeat; hidden?: true }
  /** First for the team only, and for all when it has lasted to the hero's next turn or been `broken` by a hit. */
  | { type: 'stance'; seat: HeroSeat; stance: Stance; only?: Team; broken?: true }
  | { type: 'unlock'; seat: HeroSeat; weapon: SpecialWeapon }
  | OutEvent<HeroSeat>;

/** What came of a stance that everyone is now told of. */
export function fateOf({
  stance,
  broken,
}: HeroesEvent & { type: 'stance' }): 'unused' | 'broken' | 'focused' {
  if (stance !== 'focus') return 'unused';
  return broken ? 'broken' : 'focused';
}

export const isDrafting = (fight: Fight): boolean => fight.round === 0;
export const isLiving = (fight: Fight, seat: HeroSeat): boolean => (fight.units[seat]?.hp ?? 0) > 0;
export const isAtHalf = (unit: Unit): boolean => 2 * unit.hp <= unit.maxHp;

export function isBeaten(fight: Fight, team: Team): boolean {
  return !isDrafting(fight) && !SEATS_OF[team].some((seat) => isLiving(fight, seat));
}

export const isOver = (fight: Fight): boolean => isBeaten(fight, 'a') || isBeaten(fight, 'b');

/** The draft's order, and then a round's. */
export function orderOf(fight: Fight): readonly HeroSeat[] {
  const { draft, rings } = numbersOf(fight);
  return isDrafting(fight) ? draft : (rings[fight.first ?? 'a'] ?? rings.a);
}

export const tacticsOf = (ruleSet: RuleSet, { teamUp }: Pick<Fighter, 'teamUp'>): Tactics | undefined =>
  numbersOf(ruleSet, teamUp).tactics;

/** The team-up that `hero` makes in this seat, once the ally has picked and if the rules have any. */
export function teamUpFor(fight: Fight, seat: HeroSeat, hero: Hero): TeamUp | undefined {
  const ally = numbersOf(fight).teamUps && fight.units[ALLY_OF[seat]];
  return ally && teamUpBetween(hero, ally.hero);
}

/** Whether a hero may use the special weapon, if any use is left. */
export function isUnlocked(fight: Fight, fighter: Fighter): boolean {
  return isAtHalf(fighter) || tacticsOf(fight, fighter)?.isArmed === true;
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

export function viewOf(fight: Fight, audience: string): Fight {
  const units: Fight['units'] = {};
  for (const seat of SEATS) {
    const fighter = fight.units[seat];
    if (!fighter) continue;
    const { hero, hp, maxHp, power, weapons, dealt, taken, guarding, focused, teamUp } = fighter;
    const stance =
      fighter.stance && (audience === REVEALED || audience === TEAM_OF[seat] ? fighter.stance : HIDDEN);
    units[seat] = { hero, hp, maxHp, power, weapons, dealt, taken, guarding, stance, focused, teamUp };
  }
  const { rules, version, round, place, first } = fight;
  return { rules, version, round, place, first, units };
}
