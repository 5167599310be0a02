import { percentOf } from '../../battle/unit.ts';
import { ALLY_OF, BASIC_WEAPONS, type BasicWeapon, type HeroSeat, mannerOf, type Weapon } from './cast.ts';
import { type Fight, type Fighter, fighterIn, isAtHalf, isLiving, tacticsOf } from './fight.ts';
import { numbersOf } from './numbers.ts';

export interface Blow {
  /** Who takes it: the guard, if one steps in. */
  target: HeroSeat;
  /** Before the spread and any critical hit. */
  force: number;
  finisher: boolean;
  /** What the other enemy takes as well. */
  splash: number;
  /** The target's counter stops it. */
  blocked: boolean;
  /** The force of the strike back, if there is one. */
  counter: number;
}

export function basicWeaponsOf({ weapons }: Fighter): BasicWeapon[] {
  return BASIC_WEAPONS.filter((weapon) => weapons[weapon]);
}

export function rageOf(fight: Fight, { hero, hp, maxHp }: Fighter): number {
  return hero === 'hulk' ? percentOf(maxHp - hp, numbersOf(fight).tactics?.ragePercent ?? 0) : 0;
}

export function counterOf(fight: Fight, fighter: Fighter): number {
  return percentOf(fighter.power, tacticsOf(fight, fighter)?.stances?.counterPercent ?? 0);
}

export const isOpening = ({ round, place }: Fight): boolean => round === 1 && place === 0;

function isCovering(fight: Fight, seat: HeroSeat): boolean {
  const { guarding, stance } = fighterIn(fight, seat);
  return guarding === true || stance === 'cover';
}

/** What an attack does. A stance counts only if `fight` shows it, so on a view this assumes the best. */
export function blowOf(fight: Fight, seat: HeroSeat, aimedAt: HeroSeat, held: Weapon | undefined): Blow {
  const fighter = fighterIn(fight, seat);
  const { weapons, tactics, openingPercent } = numbersOf(fight, fighter.teamUp);
  const weapon = fighter.hero === 'hulk' ? undefined : held;
  // Two cannot stand in front of each other, or a team could make itself untouchable.
  const guarded = weapon !== 'mark7' && isCovering(fight, ALLY_OF[aimedAt]) && !isCovering(fight, aimedAt);
  const target = guarded ? ALLY_OF[aimedAt] : aimedAt;
  const struck = fighterIn(fight, target);
  // A focus goes through a counter, or two heroes could wait for each other for ever.
  if (weapon !== 'bow' && !fighter.focused && struck.stance === 'counter') {
    const counter = mannerOf(fighter.hero, weapon) === 'shot' ? 0 : counterOf(fight, struck);
    return { target, force: 0, finisher: false, splash: 0, blocked: true, counter };
  }
  const finisher = tactics !== undefined && weapon === 'dagger' && isAtHalf(struck);
  let force = fighter.power + rageOf(fight, fighter);
  if (weapon) force += weapons[weapon].power + weapons[weapon].ammunition;
  if (finisher) force += tactics.finisher;
  if (isAtHalf(struck)) force += tactics?.hunt ?? 0;
  force -= tacticsOf(fight, struck)?.armour ?? 0;
  if (fighter.focused) force += tactics?.stances?.focus ?? 0;
  if (isOpening(fight)) force = percentOf(force, openingPercent);
  const splashes = tactics && weapon === 'mjolnir' && isLiving(fight, ALLY_OF[target]);
  return {
    target,
    force: guarded ? percentOf(force, tacticsOf(fight, struck)?.guardPercent ?? 100) : force,
    finisher,
    splash: splashes ? percentOf(force, tactics.splashPercent) : 0,
    blocked: false,
    counter: 0,
  };
}
