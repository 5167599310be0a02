import { homesOf, kingsHome, RIGHTS, rightOf, USUAL_HOMES } from './castling.ts';
import { BLACK, pieceOf, ROOK, type Side, WHITE } from './piece.ts';
import type { Position } from './position.ts';
import { makeSquare, NO_SQUARE, rankFor, type Square } from './square.ts';

// A FEN's castling field. X-FEN's K and Q mean the outermost rook on that side, and Shredder-FEN's letters name its file.

const LETTERS = 'KQkq';

export const USUAL_FIELDS = Array.from(
  { length: 16 },
  (_, bits) => RIGHTS.map((right) => (bits & (1 << right) ? LETTERS[right] : '')).join('') || '-',
);

function outermostRook(position: Position, side: Side, isLong: boolean): Square {
  const king = position.kingOf(side);
  for (let square = (king & 56) + (isLong ? 0 : 7); square !== king; square += isLong ? 1 : -1)
    if (position.at(square) === pieceOf(side, ROOK)) return square;
  return NO_SQUARE;
}

/** Gives the position each right that its board bears out. */
export function grantRights(position: Position, field: string): void {
  const { isShuffled } = position.variant;
  const rooks = [...USUAL_HOMES.rooks];
  for (const letter of field.replaceAll('-', '')) {
    const side = letter < 'a' ? WHITE : BLACK;
    const king = position.kingOf(side);
    if (king === NO_SQUARE || rankFor(side, king) !== 0) continue;
    const file = 'abcdefgh'.indexOf(letter.toLowerCase());
    const isLong = file < 0 ? /q/i.test(letter) : file < (king & 7);
    const right = rightOf(side, isLong);
    const usual = USUAL_HOMES.rooks[right] ?? NO_SQUARE;
    const rook = file >= 0 ? (king & 56) + file : isShuffled ? outermostRook(position, side, isLong) : usual;
    if (position.at(rook) !== pieceOf(side, ROOK)) continue;
    if (!isShuffled && (king !== kingsHome(side) || rook !== usual)) continue;
    rooks[right] = rook;
    position.castling |= 1 << right;
  }
  if (isShuffled) position.homes = homesOf([position.kingOf(WHITE), position.kingOf(BLACK)], rooks);
}

/** In X-FEN, which for the usual array is plain FEN. */
export function castlingField(position: Position): string {
  const { castling, homes, variant } = position;
  if (!variant.isShuffled || castling === 0) return USUAL_FIELDS[castling] ?? '-';
  const letters = RIGHTS.filter((right) => castling & (1 << right)).map((right) => {
    const [side, rook = NO_SQUARE] = [right >> 1, homes.rooks[right]];
    if (rook === outermostRook(position, side, right % 2 === 1)) return LETTERS[right];
    const file = makeSquare(rook).charAt(0);
    return side === WHITE ? file.toUpperCase() : file;
  });
  return letters.join('');
}
