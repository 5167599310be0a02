import type { GameEntry } from '../../room/game-entry.ts';
import { describeBattle, QUICK_BATTLES } from '../../room/team/options/battle-options.ts';
import { withWords } from '../../words/language.ts';
import { wordsOf } from '../../words/page-words.ts';
import { CardArt } from './card/card-art.tsx';

const t = wordsOf('heroesCard');

export const heroes: GameEntry = {
  id: 'heroes',
  title: () => t('title'),
  tagline: () => t('tagline'),
  Art: CardArt,
  describe: describeBattle,
  sides: 2,
  quickChoices: QUICK_BATTLES,
  soloOptions: { turnSeconds: 0 },
  load: async () => (await withWords(import('./module.tsx'), 'heroes', 'battle')).heroesModule,
  loadPicture: () => import('./card/picture.tsx'),
  loadRules: async () => (await import('@turnhall/shared/games/heroes/game')).heroesVersions,
};
