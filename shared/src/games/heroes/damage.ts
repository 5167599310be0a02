import { type Forecast, forecastHit, percentOf } from '../../battle/unit.ts';
import { ALLY_OF, BASIC_WEAPONS, type BasicWeapon, FIST, type HeroSeat, type Weapon } from './cast.ts';
import { type Fight, type Fighter, fighterIn, isAtHalf, isLiving } from './fight.ts';
import { NUMBERS } from './numbers.ts';

export interface Blow {
  /** Who takes it: the guard, if one steps in. */
  target: HeroSeat;
  /** Before the spread and any critical hit. */
  force: number;
  finisher: boolean;
  /** What the other enemy takes as well. */
  splash: number;
}

export function basicWeaponsOf({ weapons }: Fighter): BasicWeapon[] {
  return BASIC_WEAPONS.filter((weapon) => weapons[weapon]);
}

export function rageOf({ rules }: Fight, { hero, hp, maxHp }: Fighter): number {
  return hero === 'hulk' ? percentOf(maxHp - hp, NUMBERS[rules].tactics?.ragePercent ?? 0) : 0;
}

export function blowOf(fight: Fight, seat: HeroSeat, aimedAt: HeroSeat, held: Weapon | undefined): Blow {
  const { weapons, tactics, openingPercent } = NUMBERS[fight.rules];
  const fighter = fighterIn(fight, seat);
  const weapon = fighter.hero === 'hulk' ? undefined : held;
  const guarded = weapon !== 'mark7' && fight.units[ALLY_OF[aimedAt]]?.guarding === true;
  const target = guarded ? ALLY_OF[aimedAt] : aimedAt;
  const finisher = tactics !== undefined && weapon === 'dagger' && isAtHalf(fighterIn(fight, target));
  let force = fighter.power + rageOf(fight, fighter);
  if (weapon) force += weapons[weapon].power + weapons[weapon].ammunition;
  if (finisher) force += tactics.finisher;
  if (fight.round === 1 && fight.place === 0) force = percentOf(force, openingPercent);
  const splashes = tactics && weapon === 'mjolnir' && isLiving(fight, ALLY_OF[target]);
  const splash = splashes ? percentOf(force, tactics.splashPercent) : 0;
  return {
    target,
    force: guarded && tactics ? percentOf(force, tactics.guardPercent) : force,
    finisher,
    splash,
  };
}

/** What an attack would do. With no weapon named, the range covers each that may be drawn. */
export function forecast(
  fight: Fight,
  seat: HeroSeat,
  aimedAt: HeroSeat,
  named?: Weapon | typeof FIST,
): Forecast<HeroSeat>[] {
  const { spread, tactics } = NUMBERS[fight.rules];
  const [first, ...others] = named
    ? [named === FIST ? undefined : named]
    : basicWeaponsOf(fighterIn(fight, seat));
  const { target, force, splash } = blowOf(fight, seat, aimedAt, first);
  const forces = [force, ...others.map((weapon) => blowOf(fight, seat, aimedAt, weapon).force)];
  const { least } = forecastHit(target, Math.min(...forces), spread);
  const { most } = forecastHit(target, Math.max(...forces), spread);
  const hit: Forecast<HeroSeat> = {
    target,
    kind: 'damage',
    least,
    most: named === 'bow' && tactics ? percentOf(most, tactics.critical.percent) : most,
  };
  return splash > 0 ? [hit, forecastHit(ALLY_OF[target], splash, 0)] : [hit];
}
