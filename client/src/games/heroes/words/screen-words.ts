import type { RuleSet } from '@turnhall/shared/battle/rules';
import { type Hero, SPECIAL_OF, type Weapon } from '@turnhall/shared/games/heroes/cast';
import { numbersOf } from '@turnhall/shared/games/heroes/numbers';
import { makeHeroesWords } from '@turnhall/shared/games/heroes/words/heroes-words';
import { language } from '../../../words/language.ts';
import { wordsOf } from '../../../words/page-words.ts';

export const t = wordsOf('heroesScreen');
export const heroesWords = makeHeroesWords(language);

/** What a weapon does beside its damage, if these rules give it anything. */
export function effectOf(rules: RuleSet, weapon: Weapon | 'fist'): string | undefined {
  const { tactics } = numbersOf(rules);
  if (!tactics) return undefined;
  switch (weapon) {
    case 'dagger':
      return t('effect.dagger', { amount: tactics.finisher });
    case 'mjolnir':
      return t('effect.mjolnir', { percent: tactics.splashPercent });
    case 'bow':
      return t(tactics.stances ? 'effect.bow-piercing' : 'effect.bow', {
        chance: tactics.critical.chancePercent,
        percent: tactics.critical.percent,
      });
    case 'shield':
      return t('effect.shield');
    case 'mark7':
      return t('effect.mark7');
    case 'gun':
      return tactics.stances && t('effect.gun');
    case 'fist':
      return undefined;
  }
}

/** What sets a hero apart, in one line. */
export function giftOf(rules: RuleSet, hero: Hero): string {
  const { tactics, power, weapons } = numbersOf(rules);
  const special = SPECIAL_OF[hero];
  if (!special) return tactics ? t('gift.rage', { percent: tactics.ragePercent }) : t('gift.brute');
  const weapon = t(`short.${special}`);
  // Its whole effect is too long for a card.
  if (special === 'bow' && tactics?.stances) return t('gift.bow', { weapon });
  const effect = effectOf(rules, special);
  const damage = power[hero] + weapons[special].power + weapons[special].ammunition;
  return effect ? t('gift.special', { weapon, effect }) : t('gift.plain', { weapon, damage });
}
