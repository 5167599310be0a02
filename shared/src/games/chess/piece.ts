export type Color = 'white' | 'black';
export type Role = 'pawn' | 'knight' | 'bishop' | 'rook' | 'queen' | 'king';

/** A colour as a number: `side ^ 1` is the opponent. */
export type Side = number;
export const WHITE = 0;
export const BLACK = 1;

/** A role as a number. */
export type Kind = number;
export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;

/** What stands on a square: a kind in the low three bits and a side above them, or `EMPTY`. */
export type Piece = number;
export const EMPTY = 0;

/** FEN's letter for each piece, at the piece's own index. White's are also SAN's letters for the kinds. */
export const PIECE_LETTERS = ' PNBRQK  pnbrqk';

const ROLES: readonly Role[] = ['pawn', 'knight', 'bishop', 'rook', 'queen', 'king'];

export const pieceOf = (side: Side, kind: Kind): Piece => (side << 3) | kind;
export const sideOf = (piece: Piece): Side => piece >> 3;
export const kindOf = (piece: Piece): Kind => piece & 7;

export const colorOf = (side: Side): Color => (side === WHITE ? 'white' : 'black');
export const roleOf = (piece: Piece): Role => ROLES[kindOf(piece) - 1] ?? 'pawn';
export const opposite = (color: Color): Color => (color === 'white' ? 'black' : 'white');
export const toColor = (seat: string | undefined): Color | undefined =>
  seat === 'white' || seat === 'black' ? seat : undefined;
