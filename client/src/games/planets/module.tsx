import type { GameModule } from '../../room/game-entry.ts';
import { withWords } from '../../words/language.ts';
import { Lobby } from './lobby/lobby.tsx';
import { OptionsForm } from './lobby/options-form.tsx';
import { Screen } from './screen/screen.tsx';
import { planetsWords } from './story/story-words.ts';

export const planetsModule: GameModule = {
  words: planetsWords,
  OptionsForm,
  Lobby,
  Screen,
  loadGuide: async () => (await withWords(import('./guide/guide.tsx'), 'planets-guide')).PlanetsGuide,
};
