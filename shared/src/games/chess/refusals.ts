import type { Refusal } from '../../contract/game.ts';
import { isClear } from './attacks.ts';
import { kingsHome } from './castling.ts';
import { isLegal } from './generate.ts';
import { type Move, moveOf, promotionOf, sourceOf, targetOf } from './move.ts';
import { BISHOP, EMPTY, KING, KNIGHT, kindOf, PAWN, pieceOf, QUEEN, ROOK, sideOf } from './piece.ts';
import type { Position } from './position.ts';
import { fileOf, rankFor, rankOf, type Square } from './square.ts';

/** In order of precedence: where several apply, the first wins. */
export const MOVE_REFUSALS = {
  'bad-square': 'There is no such square: files run from a to h, and ranks from 1 to 8.',
  'no-piece': 'There is no such piece to move.',
  'not-your-piece': "That piece is your opponent's.",
  'cannot-move-that-way': 'That piece does not move that way.',
  'pawn-needs-empty-square': 'A pawn goes straight ahead only onto an empty square.',
  'pawn-needs-capture': 'A pawn goes diagonally only to capture.',
  'own-piece-on-target': 'One of your own pieces is on that square.',
  'path-blocked': 'Another piece is in the way.',
  'king-in-check': 'Your king would be in check.',
  'cannot-castle': 'You cannot castle on that side now.',
  'promotion-needed': 'Say what the pawn becomes: a queen, rook, bishop or knight.',
  ambiguous: 'That could mean more than one move: name the square that the piece is on.',
  unreadable: 'That is not a move. Write it like e2e4 or Nf3.',
} as const;

export type MoveFault = keyof typeof MOVE_REFUSALS;

export const refuseMove = (reason: MoveFault): Refusal<MoveFault> => ({
  reason,
  message: MOVE_REFUSALS[reason],
});

/** Why a move is not legal. */
export function diagnose(position: Position, move: Move): MoveFault {
  const from = sourceOf(move);
  const to = targetOf(move);
  const piece = position.at(from);
  const target = position.at(to);
  if (piece === EMPTY) return 'no-piece';
  if (sideOf(piece) !== position.turn) return 'not-your-piece';

  const isPawn = kindOf(piece) === PAWN;
  const castles = isCastling(position, from, to);
  const promotes = isPawn && position.rules === 'standard' && rankFor(position.turn, to) === 7;
  if (!castles && !hasShape(position, from, to)) return 'cannot-move-that-way';
  if (promotionOf(move) && !promotes) return 'cannot-move-that-way';

  const isStraight = fileOf(from) === fileOf(to);
  if (isPawn && isStraight && target !== EMPTY) return 'pawn-needs-empty-square';
  if (isPawn && !isStraight && target === EMPTY && to !== position.enPassant) return 'pawn-needs-capture';
  if (target !== EMPTY && sideOf(target) === position.turn) return 'own-piece-on-target';
  if (!isClear(from, to, position.occupied(0), position.occupied(1))) return 'path-blocked';
  if (castles) return 'cannot-castle';
  return promotes && isLegal(position, moveOf(from, to, QUEEN)) ? 'promotion-needed' : 'king-in-check';
}

function isCastling(position: Position, from: Square, to: Square): boolean {
  const { rules, turn } = position;
  const isKingAtHome = from === kingsHome(turn) && position.at(from) === pieceOf(turn, KING);
  return rules === 'standard' && isKingAtHome && Math.abs(to - from) === 2;
}

/** Whether the piece ever moves like that, whatever else is on the board. */
function hasShape(position: Position, from: Square, to: Square): boolean {
  if (from === to) return false;
  const files = Math.abs(fileOf(to) - fileOf(from));
  const ranks = Math.abs(rankOf(to) - rankOf(from));
  switch (kindOf(position.at(from))) {
    case PAWN: {
      const start = rankFor(position.turn, from);
      const advance = rankFor(position.turn, to) - start;
      return (advance === 1 && files <= 1) || (advance === 2 && files === 0 && start === 1);
    }
    case KNIGHT:
      return files * ranks === 2;
    case BISHOP:
      return files === ranks;
    case ROOK:
      return files * ranks === 0;
    case QUEEN:
      return files === ranks || files * ranks === 0;
    default:
      return files <= 1 && ranks <= 1;
  }
}
