import type { GameEntry } from '../../room/game-entry.ts';
import { describeBattle, QUICK_BATTLES } from '../../room/team/options/battle-options.ts';
import { withWords } from '../../words/language.ts';
import { wordsOf } from '../../words/page-words.ts';
import { CardArt } from './card/card-art.tsx';

const t = wordsOf('planetsCard');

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
  sides: 2,
  quickChoices: QUICK_BATTLES,
  soloOptions: { turnSeconds: 0 },
  load: async () => (await withWords(import('./module.tsx'), 'planets', 'battle')).planetsModule,
  loadPicture: () => import('./card/picture.tsx'),
  loadRules: async () => (await import('@turnhall/shared/games/planets/game')).planetsVersions,
};
