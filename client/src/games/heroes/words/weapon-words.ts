import type { BattleRules } from '@turnhall/shared/battle/rules';
import { figure } from '@turnhall/shared/battle/text';
import { type Hero, SPECIAL_OF, type Weapon } from '@turnhall/shared/games/heroes/cast';
import { NUMBERS } from '@turnhall/shared/games/heroes/numbers';
import { t } from './screen-words.ts';

export function rangeOf(least: number, most: number): string {
  return least === most ? figure(most) : `${figure(least)}–${figure(most)}`;
}

/** What a weapon does beside its damage, if these rules give it anything. */
export function effectOf(rules: BattleRules, weapon: Weapon | 'fist'): string | undefined {
  const { tactics } = NUMBERS[rules];
  if (!tactics) return undefined;
  switch (weapon) {
    case 'dagger':
      return t('effect.dagger', { amount: tactics.finisher });
    case 'mjolnir':
      return t('effect.mjolnir', { percent: tactics.splashPercent });
    case 'bow':
      return t('effect.bow', { chance: tactics.critical.chancePercent, percent: tactics.critical.percent });
    case 'shield':
    case 'mark7':
      return t(`effect.${weapon}`);
    case 'gun':
    case 'fist':
      return undefined;
  }
}

/** What sets a hero apart, in one line. */
export function giftOf(rules: BattleRules, hero: Hero): string {
  const { tactics, power, weapons } = NUMBERS[rules];
  const special = SPECIAL_OF[hero];
  if (!special) return tactics ? t('gift.rage', { percent: tactics.ragePercent }) : t('gift.brute');
  const weapon = t(`short.${special}`);
  const effect = effectOf(rules, special);
  const damage = power[hero] + weapons[special].power + weapons[special].ammunition;
  return effect ? t('gift.special', { weapon, effect }) : t('gift.plain', { weapon, damage });
}
