import type { Outcome } from '../../../contract/game.ts';
import type { Language } from '../../../words/language.ts';
import type { GameWords } from '../../../words/room-words.ts';
import { makeTranslator } from '../../../words/translator.ts';
import type { Color, Role } from '../piece.ts';
import type { ChessEvent } from '../state.ts';
import { en } from './en.ts';
import { ko } from './ko.ts';

const ROLE_BY_LETTER: Record<string, Role> = { N: 'knight', B: 'bishop', R: 'rook', Q: 'queen', K: 'king' };

export interface ChessWords extends GameWords {
  piece(piece: { color: Color; role: Role }): string;
  /** A move as it would be told to someone who cannot see the board. */
  move(move: Omit<ChessEvent, 'type'>): string;
}

export function makeChessWords(language: () => Language): ChessWords {
  const t = makeTranslator({ en, ko }, language);
  const side = (color: string) => t.find(`side.${color}`) ?? color;

  const piece: ChessWords['piece'] = ({ color, role }) =>
    t('piece', { side: side(color), role: t(`role.${role}`) });

  const move: ChessWords['move'] = ({ seat, uci, san }) => {
    const promotion = ROLE_BY_LETTER[uci.charAt(4).toUpperCase()];
    const sentences = [
      san.startsWith('O-O')
        ? t(san.startsWith('O-O-O') ? 'move.castle-long' : 'move.castle-short', { side: side(seat) })
        : t(san.includes('x') ? 'move.capture' : 'move.quiet', {
            piece: piece({ color: seat, role: ROLE_BY_LETTER[san.charAt(0)] ?? 'pawn' }),
            from: uci.slice(0, 2),
            to: uci.slice(2, 4),
          }),
    ];
    if (promotion) sentences.push(t('move.promotion', { role: t(`role.${promotion}`) }));
    if (san.endsWith('+')) sentences.push(t('move.check'));
    if (san.endsWith('#')) sentences.push(t('move.checkmate'));
    return sentences.join(' ');
  };

  function outcome({ winner, reason }: Outcome): string | undefined {
    if (reason === 'timeout' && winner === undefined) return t('timeout-draw');
    if (reason === 'abandoned' && winner === undefined) return undefined;
    return t.find(`outcome.${reason}`, { loser: side(winner === 'white' ? 'black' : 'white') });
  }

  return { team: side, seat: side, refusal: (reason) => t.find(`refusal.${reason}`), outcome, piece, move };
}
