import type { Refusal } from '../../contract/game.ts';
import { chess as en } from '../../languages/en/chess.ts';
import { isClear } from './attacks.ts';
import { kingsHome } from './castling.ts';
import { isLegal } from './generate.ts';
import { type Move, moveOf, promotionOf, sourceOf, targetOf } from './move.ts';
import { BISHOP, EMPTY, KING, KNIGHT, kindOf, PAWN, pieceOf, QUEEN, ROOK, sideOf } from './piece.ts';
import type { Position } from './position.ts';
import { fileOf, rankFor, rankOf, type Square } from './square.ts';

/** In order of precedence: where several apply, the first wins. */
export const MOVE_FAULTS = [
  'piece-letter',
  'bad-square',
  'no-piece',
  'not-your-piece',
  'cannot-move-that-way',
  'pawn-needs-empty-square',
  'pawn-needs-capture',
  'own-piece-on-target',
  'path-blocked',
  'king-in-check',
  'cannot-castle',
  'promotion-needed',
  'ambiguous',
  'unreadable',
] as const;

export type MoveFault = (typeof MOVE_FAULTS)[number];

export const refuseMove = (reason: MoveFault): Refusal<MoveFault> => ({
  reason,
  message: en[`refusal.${reason}`],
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
  const promotes = isPawn && position.variant.hasPromotion && rankFor(position.turn, to) === 7;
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
  const { variant, turn } = position;
  const isKingAtHome = from === kingsHome(turn) && position.at(from) === pieceOf(turn, KING);
  return variant.hasCastling && !variant.isShuffled && isKingAtHome && Math.abs(to - from) === 2;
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
