import { makeTranslator } from '@turnhall/shared/words/translator';
import type { GameEntry } from '../../room/game-entry.ts';
import { describeBattle, QUICK_BATTLES } from '../../room/team/options/battle-options.ts';
import { language } from '../../words/language.ts';
import { CardArt } from './card/card-art.tsx';
import { en } from './card/en.ts';
import { ko } from './card/ko.ts';

const t = makeTranslator({ en, ko }, language);

export const heroes: GameEntry = {
  id: 'heroes',
  title: () => t('title'),
  tagline: () => t('tagline'),
  Art: CardArt,
  describe: describeBattle,
  quickChoices: QUICK_BATTLES,
  soloOptions: { turnSeconds: 0 },
  load: async () => (await import('./module.tsx')).heroesModule,
  loadRules: async () => (await import('@turnhall/shared/games/heroes/game')).heroes,
};
