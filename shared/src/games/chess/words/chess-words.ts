import type { GameWords, Outcome } from '../../../contract/game.ts';
import type { Language } from '../../../languages/language.ts';
import { type KeysIn, makeTranslator } from '../../../languages/translator.ts';
import type { Ending } from '../ending.ts';
import type { FenFault } from '../fen-faults.ts';
import type { PgnFault } from '../pgn/faults.ts';
import type { Color, Role } from '../piece.ts';
import type { MoveFault } from '../refusals.ts';
import type { ChessEvent } from '../state.ts';

/** This fails to compile if the catalogue lacks one of these keys. */
export type RequiredKeys = KeysIn<
  'chess',
  `refusal.${MoveFault | FenFault | PgnFault}` | `outcome.${Ending['reason']}`
>;

const ROLE_BY_LETTER: Record<string, Role> = { N: 'knight', B: 'bishop', R: 'rook', Q: 'queen', K: 'king' };

export interface ChessWords extends GameWords {
  piece(piece: { color: Color; role: Role }): string;
  /** A move as it would be told to someone who cannot see the board. */
  move(move: Omit<ChessEvent, 'type'>): string;
}

export function makeChessWords(language: () => Language): ChessWords {
  const t = makeTranslator('chess', language);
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
