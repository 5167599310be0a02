import { type Move, moveOf } from './move.ts';
import { type Side, WHITE } from './piece.ts';
import { SQUARES, type Square } from './square.ts';

// A right is one of four, in FEN's order: White's short and long, then Black's. Its bit in `Position.castling` is `1 << right`.

export const RIGHTS = [0, 1, 2, 3];
export const rightOf = (side: Side, isLong: boolean): number => side * 2 + Number(isLong);

/** Where the kings and the rooks that may castle began. It never changes during a game. */
export interface Homes {
  /** By right. */
  readonly rooks: readonly Square[];
  /** The bits of the rights that are lost by a move from or to each square. */
  readonly rightsAt: Uint8Array;
}

export function homesOf(kings: readonly Square[], rooks: readonly Square[]): Homes {
  const isHome = (square: Square, right: number) => square === rooks[right] || square === kings[right >> 1];
  const rightsAt = Uint8Array.from(SQUARES, (square) =>
    RIGHTS.reduce((bits, right) => (isHome(square, right) ? bits | (1 << right) : bits), 0),
  );
  return { rooks, rightsAt };
}

export const kingsHome = (side: Side): Square => (side === WHITE ? 4 : 60);

export const USUAL_HOMES = homesOf([4, 60], [7, 0, 63, 56]);

/** Wherever they began, they end on the g and f files, or the c and d files. */
export const castledKing = (king: Square, rook: Square): Square => (king & 56) + (rook > king ? 6 : 2);
export const castledRook = (king: Square, rook: Square): Square => (king & 56) + (rook > king ? 5 : 3);

/** Where the rook stands before the king castles from one square to the other, in the usual array. */
export const rooksCorner = (from: Square, to: Square): Square => (to > from ? from + 3 : from - 4);

/** In a shuffled array the king may not move at all, so castling is written as its taking the rook. */
export function castlingMove({ isShuffled }: { isShuffled: boolean }, king: Square, rook: Square): Move {
  return moveOf(king, isShuffled ? rook : castledKing(king, rook));
}
