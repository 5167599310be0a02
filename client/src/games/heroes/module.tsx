import type { GameModule } from '../../room/game-entry.ts';
import { withWords } from '../../words/language.ts';
import { Lobby } from './lobby/lobby.tsx';
import { OptionsForm } from './lobby/options-form.tsx';
import { Screen } from './screen.tsx';
import { heroesWords } from './words/screen-words.ts';

export const heroesModule: GameModule = {
  words: heroesWords,
  OptionsForm,
  Lobby,
  Screen,
  loadGuide: async () => (await withWords(import('./guide/guide.tsx'), 'heroes-guide')).HeroesGuide,
};
