import { makeTranslator } from '@turnhall/shared/words/translator';
import type { GameEntry } from '../../room/game-entry.ts';
import { describeBattle, QUICK_BATTLES } from '../../room/team/options/battle-options.ts';
import { language } from '../../words/language.ts';
import { CardArt } from './card/card-art.tsx';
import { en } from './card/en.ts';
import { ko } from './card/ko.ts';

const t = makeTranslator({ en, ko }, language);

function describe(options: object): string {
  const battle = describeBattle(options);
  return 'visitors' in options && !options.visitors ? `${battle} · ${t('no-visitors')}` : battle;
}

export const planets: GameEntry = {
  id: 'planets',
  title: () => t('title'),
  tagline: () => t('tagline'),
  Art: CardArt,
  describe,
  quickChoices: QUICK_BATTLES,
  soloOptions: { turnSeconds: 0 },
  load: async () => (await import('./module.tsx')).planetsModule,
  loadRules: async () => (await import('@turnhall/shared/games/planets/game')).planets,
};
