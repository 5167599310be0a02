import type { GameModule } from '../../room/game-entry.ts';
import { withWords } from '../../words/language.ts';
import { Lobby } from './lobby/lobby.tsx';
import { OptionsForm } from './lobby/options-form.tsx';
import { Screen } from './screen/screen.tsx';
import { t, warWords } from './screen/words.ts';

export const planetsModule: GameModule = {
  words: warWords,
  // Its catalogue number alone does not tell a newcomer what it is.
  namesIn: () => ({ seat: (seat) => (seat === 'comet' ? t('scene.comet') : warWords.seat(seat)) }),
  OptionsForm,
  Lobby,
  Screen,
  loadGuide: async () => (await withWords(import('./guide/guide.tsx'), 'guides')).PlanetsGuide,
};
