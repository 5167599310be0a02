import { NUMBERS } from '@turnhall/shared/games/heroes/numbers';
import { makeHeroesWords } from '@turnhall/shared/games/heroes/words/heroes-words';
import { language } from '../../../words/language.ts';
import { wordsOf } from '../../../words/page-words.ts';
import { type FightEvent, rageBehind, type Story, wasOpening } from '../fight-data.ts';

export const t = wordsOf('heroesScreen');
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
