import type { RuleSet } from '@turnhall/shared/battle/rules';
import { figure } from '@turnhall/shared/battle/text';
import { numbersOf, type Special } from '@turnhall/shared/games/planets/numbers';
import { makePlanetsWords } from '@turnhall/shared/games/planets/words/planets-words';
import { language } from '../../../words/language.ts';
import { wordsOf } from '../../../words/page-words.ts';

export const t = wordsOf('planetsScreen');
export const warWords = makePlanetsWords(language);

/** What a special does, in the figures of this war's rules. */
export function describeSpecial(ruleSet: RuleSet, special: Special): string {
  switch (special.kind) {
    case 'mend':
      return t('special.mend', { amount: figure(special.amount) });
    case 'mirror':
      return t('special.mirror');
    case 'poison':
      return t('special.poison', { ...special, damage: figure(special.damage) });
    case 'chill':
      return t('special.chill', { ...special, chilled: numbersOf(ruleSet).chilledPercent });
    case 'meteors':
      return t('special.meteors', special);
    default:
      return t(`special.${special.kind}`, special);
  }
}
