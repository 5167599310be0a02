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
