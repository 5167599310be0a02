import '../themes/board-themes.css';
import './picture.css';
import { restoreFen } from '@turnhall/shared/games/chess/fen-codec';
import { colorOf, EMPTY, roleOf, sideOf, toColor } from '@turnhall/shared/games/chess/piece';
import { parseSquare } from '@turnhall/shared/games/chess/square';
import type { ChessView } from '@turnhall/shared/games/chess/state';
import type { PictureProps } from '../../../room/game-entry.ts';
import { fileOf, pathOf, rankOf, rowsFor } from '../board/squares.ts';
import { PieceArt } from '../pieces/piece-art.tsx';

const isChessView = (view: object): view is ChessView => 'fen' in view;

/** The board from the reader's side, with the last move lit. */
export function Picture({ view, team }: PictureProps) {
  if (!isChessView(view)) return null;
  const position = restoreFen(view.fen, 'standard');
  const lit = Object.values(pathOf(view.lastMove ?? ''));
  return (
    <span class="chess-picture" data-board="baize">
      {rowsFor(toColor(team) ?? 'white')
        .flat()
        .map((square) => {
          const piece = position.at(parseSquare(square));
          return (
            <span
              key={square}
              data-dark={(fileOf(square) + rankOf(square)) % 2 === 0 || undefined}
              data-lit={lit.includes(square) || undefined}
            >
              {piece !== EMPTY && <PieceArt color={colorOf(sideOf(piece))} kind={roleOf(piece)} />}
            </span>
          );
        })}
    </span>
  );
}
