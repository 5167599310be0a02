import { toColor } from '@turnhall/shared/games/chess/piece';
import { WaitingRoom } from '../../room/duel/waiting-room.tsx';
import type { GameModule } from '../../room/game-entry.ts';
import { withWords } from '../../words/language.ts';
import { ChessHint } from './guide/hint/chess-hint.tsx';
import { OptionsForm } from './options/options-form.tsx';
import { PieceArt } from './pieces/piece-art.tsx';
import { Screen } from './screen/screen.tsx';
import { chessWords } from './words.ts';

function SeatArt({ seat }: { seat: string }) {
  return <PieceArt color={toColor(seat) ?? 'white'} kind="king" />;
}

export const chessModule: GameModule = {
  words: chessWords,
  OptionsForm,
  Lobby: ({ room }) => <WaitingRoom room={room} SeatArt={SeatArt} />,
  Screen: ({ room }) => (
    <>
      <ChessHint room={room} />
      <Screen room={room} />
    </>
  ),
  loadGuide: async () => (await withWords(import('./guide/guide.tsx'), 'guides')).ChessGuide,
};
