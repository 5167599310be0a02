import type { RuleSet } from '@turnhall/shared/battle/rules';
import type { Unit } from '@turnhall/shared/battle/unit';
import { BASIC_WEAPONS, type Hero, SPECIAL_OF, type Weapon } from '@turnhall/shared/games/heroes/cast';
import type { Arsenal } from '@turnhall/shared/games/heroes/fight';
import { numbersOf } from '@turnhall/shared/games/heroes/numbers';
import { rangeOf } from '../battle/turn/action-preview.ts';

/** All that a hero is dealt, the special last. */
export function kitOf(hero: Hero): Weapon[] {
  const special = SPECIAL_OF[hero];
  return special ? [...BASIC_WEAPONS, special] : [...BASIC_WEAPONS];
}

/** The uses left in an arsenal, or before the deal, those that may come. */
export function usesOf(rules: RuleSet, weapon: Weapon, arsenal?: Arsenal): string {
  const [least, most] = numbersOf(rules).weapons[weapon].uses;
  return arsenal ? String(arsenal[weapon] ?? 0) : rangeOf({ least, most });
}

export const unlockHp = (maxHp: number): number => Math.floor(maxHp / 2);

/** The HP still to be lost before the special unlocks. */
export const hpToUnlock = ({ hp, maxHp }: Unit): number => Math.max(0, hp - unlockHp(maxHp));
