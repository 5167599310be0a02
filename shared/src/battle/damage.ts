import { between, type Chance } from '../chance/chance.ts';
import { percentOf } from './unit.ts';

/** What an action would do to one unit, shown before it is chosen. */
export interface Forecast<Id extends string = string> {
  target: Id;
  kind: 'damage' | 'heal';
  least: number;
  most: number;
}

/** The damage, up to `spread` percent either way. Without a spread, nothing is drawn. */
export function roll(damage: number, spread: number, chance: Chance): number {
  return spread === 0 ? damage : percentOf(damage, between(chance, 100 - spread, 100 + spread));
}

export function forecastHit<Id extends string>(target: Id, damage: number, spread: number): Forecast<Id> {
  return {
    target,
    kind: 'damage',
    least: percentOf(damage, 100 - spread),
    most: percentOf(damage, 100 + spread),
  };
}
