import { NUMBERS } from '@turnhall/shared/games/heroes/numbers';
import { makeHeroesWords } from '@turnhall/shared/games/heroes/words/heroes-words';
import { makeTranslator } from '@turnhall/shared/words/translator';
import { language } from '../../../words/language.ts';
import { type FightEvent, rageBehind, type Story, wasOpening } from '../fight-data.ts';
import { en } from './en.ts';
import { ko } from './ko.ts';

export const t = makeTranslator({ en, ko }, language);
export const heroesWords = makeHeroesWords(language);

/** An event's sentence, with the reasons for its damage that only the story so far can give. */
export function sentenceOf(story: Story, event: FightEvent): string {
  const sentence = heroesWords.event(event, story.fight);
  if (event.type !== 'attack') return sentence;
  const rage = rageBehind(story, event);
  const { openingPercent } = NUMBERS[story.fight.rules];
  return [
    sentence,
    wasOpening(story, event) && t('note.opening', { percent: openingPercent }),
    rage > 0 && t('note.rage', { amount: rage }),
  ]
    .filter(Boolean)
    .join(' ');
}
