import { BLACK, type Side, WHITE } from './piece.ts';
import { SQUARES, type Square } from './square.ts';

export interface Castling {
  /** FEN's letter for the right. */
  letter: string;
  /** Its bit in `Position.castling`. */
  right: number;
  side: Side;
  king: Square;
  rook: Square;
}

export const CASTLINGS: readonly Castling[] = [
  { letter: 'K', right: 1, side: WHITE, king: 4, rook: 7 },
  { letter: 'Q', right: 2, side: WHITE, king: 4, rook: 0 },
  { letter: 'k', right: 4, side: BLACK, king: 60, rook: 63 },
  { letter: 'q', right: 8, side: BLACK, king: 60, rook: 56 },
];

/** The rights that are lost by a move from or to each square. */
export const RIGHTS_AT = Uint8Array.from(SQUARES, (square) =>
  CASTLINGS.reduce(
    (rights, { right, king, rook }) => (square === king || square === rook ? rights | right : rights),
    0,
  ),
);

export const kingsHome = (side: Side): Square => (side === WHITE ? 4 : 60);

/** Where the rook stands before the king castles from one square to the other. */
export const rooksCorner = (from: Square, to: Square): Square => (to > from ? from + 3 : from - 4);
