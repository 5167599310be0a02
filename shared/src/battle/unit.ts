import { between, type Chance } from '../chance/chance.ts';
import type { GameEvent } from '../contract/game.ts';

/** What both battles know of a fighter. */
export interface Unit {
  hp: number;
  maxHp: number;
  power: number;
  /** The HP that it has taken from others, and lost itself. */
  dealt: number;
  taken: number;
}

/** Every event that changes HP says whose, and what is left, so a log or a chart needs no rules. */
export interface HpChange<Id extends string = string> {
  target: Id;
  hp: number;
}

export type OutEvent<Id extends string = string> = { type: 'out'; seat: Id };

/** Takes HP from `unit`, never below 0, and says whether that knocked it out. */
export function wound(unit: Unit, damage: number, by?: Unit): boolean {
  const lost = Math.min(unit.hp, damage);
  unit.hp -= lost;
  unit.taken += lost;
  if (by) by.dealt += lost;
  return lost > 0 && unit.hp === 0;
}

/** Gives HP to `unit`, never past its start, and returns how much. */
export function restore(unit: Unit, amount: number): number {
  const gained = Math.min(amount, unit.maxHp - unit.hp);
  unit.hp += gained;
  return gained;
}

export function percentOf(value: number, percent: number): number {
  return Math.round((value * percent) / 100);
}

/** Stands in a view for a choice that the viewer may not see. */
export const HIDDEN = 'hidden';

/** What an action would do to one unit, shown before it is chosen. */
export interface Forecast<Id extends string = string> {
  target: Id;
  /** A `boost` changes the damage of hits to come, and may be negative. */
  kind: 'damage' | 'heal' | 'boost';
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

export function forecastExact<Id extends string>(
  target: Id,
  kind: Forecast['kind'],
  size: number,
): Forecast<Id> {
  return { target, kind, least: size, most: size };
}

export function changesHp<Event extends GameEvent>(event: Event): event is Event & HpChange {
  return 'target' in event && 'hp' in event;
}

/** Each event, with everyone's HP after it. */
export function withHp<Event extends GameEvent>(
  units: Record<string, { maxHp: number } | undefined>,
  events: readonly Event[],
): { event: Event; hp: Record<string, number> }[] {
  let hp = Object.fromEntries(
    Object.entries(units).flatMap(([id, unit]) => (unit ? [[id, unit.maxHp]] : [])),
  );
  return events.map((event) => {
    if (changesHp(event)) hp = { ...hp, [event.target]: event.hp };
    return { event, hp };
  });
}
