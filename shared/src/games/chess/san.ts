import { attackersOf, isInCheck } from './attacks.ts';
import { hasMove, isLegal } from './generate.ts';
import { type Move, moveOf, promotionOf, sourceOf, targetOf } from './move.ts';
import { EMPTY, KING, kindOf, PAWN, PIECE_LETTERS, pieceOf, ROOK } from './piece.ts';
import type { Position } from './position.ts';
import { fileOf, makeSquare, rankOf, type Square } from './square.ts';

/** Makes a legal move on the position, and returns its SAN, which depends on what comes of it. */
export function makeMoveWithSan(position: Position, move: Move): string {
  const san = describe(position, move);
  position.make(move);
  if (!isInCheck(position)) return san;
  return san + (hasMove(position) ? '+' : '#');
}

export function makeSan(position: Position, move: Move): string {
  return makeMoveWithSan(position.clone(), move);
}

/** Whether a move, which must be legal, castles. */
function isCastling(position: Position, move: Move): boolean {
  const [from, to] = [sourceOf(move), targetOf(move)];
  if (kindOf(position.at(from)) !== KING) return false;
  return Math.abs(to - from) === 2 || position.at(to) === pieceOf(position.turn, ROOK);
}

function describe(position: Position, move: Move): string {
  const from = sourceOf(move);
  const to = targetOf(move);
  const kind = kindOf(position.at(from));
  if (kind === PAWN) {
    const capture = fileOf(from) === fileOf(to) ? '' : `${makeSquare(from).charAt(0)}x`;
    const promotion = promotionOf(move) ? `=${PIECE_LETTERS.charAt(promotionOf(move))}` : '';
    return capture + makeSquare(to) + promotion;
  }
  if (isCastling(position, move)) return to > from ? 'O-O' : 'O-O-O';
  const capture = position.at(to) === EMPTY ? '' : 'x';
  return PIECE_LETTERS.charAt(kind) + distinguish(position, from, to) + capture + makeSquare(to);
}

/** As little of the source square as tells the piece from its twins that could legally go there too. */
function distinguish(position: Position, from: Square, to: Square): string {
  const rivals = attackersOf(position, to, position.turn).filter(
    (other) =>
      other !== from && position.at(other) === position.at(from) && isLegal(position, moveOf(other, to)),
  );
  if (rivals.length === 0) return '';
  const name = makeSquare(from);
  if (rivals.every((other) => fileOf(other) !== fileOf(from))) return name.charAt(0);
  return rivals.every((other) => rankOf(other) !== rankOf(from)) ? name.charAt(1) : name;
}
