import type { GameText } from '../../../contract/game.ts';
import type { Language } from '../../../languages/language.ts';
import { makeTranslator } from '../../../languages/translator.ts';
import { colourDiagram, plainDiagram } from '../diagram.ts';
import { moveNumber, plyOf, standingMoves } from '../line.ts';
import type { ChessAction, ChessEvent, ChessView } from '../state.ts';
import { makeChessWords } from './chess-words.ts';

export function chessText(language: Language): GameText<ChessView, ChessEvent, ChessAction> {
  const words = makeChessWords(() => language);
  const t = makeTranslator('chess', () => language);
  const scores = ({ score }: ChessView) => t('scores', { ...score });
  return {
    ...words,
    title: t('title'),
    event: (move) => `${words.seat(move.seat)}: ${move.san}`,

    account(events, view) {
      const moves = standingMoves(events);
      const first = plyOf(view.fen) - moves.length;
      const lines = moves.map(
        (move, index) => `${`${moveNumber(first + index)} ${move.san}`.padEnd(14)} ${words.move(move)}`,
      );
      return [...lines, '', `FEN: ${view.fen}`, scores(view)];
    },

    picture: (view, { team, colour }) => [
      ...(colour ? colourDiagram(view.fen, team === 'black', view.lastMove) : plainDiagram(view.fen)),
      scores(view),
    ],

    prompt: () => t('how-to-type'),
    parse: (line) => ({ type: 'move', move: line.replace(/^\s*move\s+/i, '').slice(0, 64) }),
  };
}
