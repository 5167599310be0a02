import { isOneOf } from '@turnhall/shared/battle/turn-order';
import { SEATS } from '@turnhall/shared/games/heroes/cast';
import type { GameModule } from '../../room/game-entry.ts';
import { withWords } from '../../words/language.ts';
import { isFight } from './fight-data.ts';
import { Lobby } from './lobby/lobby.tsx';
import { OptionsForm } from './lobby/options-form.tsx';
import { Screen } from './screen.tsx';
import { heroesWords } from './words/screen-words.ts';

export const heroesModule: GameModule = {
  words: heroesWords,
  namesIn: ({ view }) => ({
    seat: (seat) =>
      isFight(view) && isOneOf(SEATS, seat) ? heroesWords.fighter(view, seat) : heroesWords.seat(seat),
  }),
  OptionsForm,
  Lobby,
  Screen,
  loadGuide: async () => (await withWords(import('./guide/guide.tsx'), 'guides')).HeroesGuide,
};
