import { type Forecast, forecastHit, HIDDEN, percentOf } from '../../battle/unit.ts';
import { ALLY_OF, FIST, type HeroSeat, type Weapon } from './cast.ts';
import { basicWeaponsOf, blowOf } from './damage.ts';
import { type Fight, fighterIn } from './fight.ts';
import { numbersOf } from './numbers.ts';

// Every figure that the page shows before an attack comes from here, and needs only the player's view.

type Named = Weapon | typeof FIST | undefined;

export interface AttackForecast {
  hit: Forecast<HeroSeat>;
  splash?: Forecast<HeroSeat>;
  /** The strike back at the attacker. */
  counter?: Forecast<HeroSeat>;
}

/** What an attack will do, unless a hidden stance stops it. With no weapon named, it covers each that may be drawn. */
export function forecast(fight: Fight, seat: HeroSeat, aimedAt: HeroSeat, named?: Named): AttackForecast {
  const { spread, tactics } = numbersOf(fight);
  const [first, ...others] = named
    ? [named === FIST ? undefined : named]
    : basicWeaponsOf(fighterIn(fight, seat));
  const blow = blowOf(fight, seat, aimedAt, first);
  const blows = [blow, ...others.map((weapon) => blowOf(fight, seat, aimedAt, weapon))];
  const rangeOf = (target: HeroSeat, forces: number[]) => ({
    ...forecastHit(target, Math.min(...forces), spread),
    most: forecastHit(target, Math.max(...forces), spread).most,
  });
  const hit = rangeOf(
    blow.target,
    blows.map(({ force }) => force),
  );
  const counter = rangeOf(
    seat,
    blows.map(({ counter }) => counter),
  );
  return {
    hit: named === 'bow' && tactics ? { ...hit, most: percentOf(hit.most, tactics.critical.percent) } : hit,
    splash: blow.splash > 0 ? forecastHit(ALLY_OF[blow.target], blow.splash, 0) : undefined,
    counter: counter.most > 0 ? counter : undefined,
  };
}

export interface Risk extends AttackForecast {
  /** Whose hidden stance it would be. */
  by: HeroSeat;
  stance: 'cover' | 'counter';
}

/** What happens in place of the forecast, for each hidden stance that could be in the way. */
export function risksOf(fight: Fight, seat: HeroSeat, aimedAt: HeroSeat, named?: Named): Risk[] {
  const plain = JSON.stringify(forecast(fight, seat, aimedAt, named));
  const guesses = [
    { by: aimedAt, stance: 'counter' },
    { by: ALLY_OF[aimedAt], stance: 'cover' },
    // This takes the target out from behind an open cover.
    { by: aimedAt, stance: 'cover' },
  ] as const;
  return guesses.flatMap(({ by, stance }) => {
    const guard = fighterIn(fight, by);
    if (guard.stance !== HIDDEN) return [];
    const guessed = forecast(
      { ...fight, units: { ...fight.units, [by]: { ...guard, stance } } },
      seat,
      aimedAt,
      named,
    );
    return JSON.stringify(guessed) === plain ? [] : [{ ...guessed, by, stance }];
  });
}
