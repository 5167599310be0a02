import type { Role } from '@turnhall/shared/games/chess/piece';

/** A real position, of which a diagram shows a square part. Kings that play no role stand outside it. */
export interface Example {
  fen: string;
  /** The part's bottom left square, and its width. */
  corner: string;
  size: number;
  /** The piece whose moves are marked. */
  from?: string;
  /** In UCI: the move that is shown, before and after. */
  move?: string;
}

const around = (board: string): Example => ({ fen: `${board} w - - 0 1`, corner: 'b2', size: 5, from: 'd4' });

export const PIECE_EXAMPLES: Record<Role, Example> = {
  king: around('1k6/8/4r3/8/3K4/2p5/8/8'),
  queen: around('1k6/8/5p2/8/3Q4/8/7K/8'),
  rook: around('1k6/8/3p4/8/3R1P2/8/7K/8'),
  bishop: around('1k6/8/5p2/8/3B4/8/7K/8'),
  knight: around('1k6/8/4p3/3PP3/3N4/8/7K/8'),
  pawn: { fen: '1k6/8/8/8/8/4p3/3P3K/8 w - - 0 1', corner: 'b1', size: 5, from: 'd2' },
};

export const SPECIAL_EXAMPLES = {
  castling: { fen: 'k7/8/8/8/8/8/5PPP/4K2R w K - 0 1', corner: 'e1', size: 4, from: 'e1', move: 'e1g1' },
  'en-passant': { fen: 'k7/8/8/3Pp3/8/8/8/K7 w - e6 0 1', corner: 'c4', size: 4, from: 'd5', move: 'd5e6' },
  promotion: { fen: '8/4P3/8/8/8/k7/8/7K w - - 0 1', corner: 'c5', size: 4, from: 'e7', move: 'e7e8q' },
} satisfies Record<string, Example>;

export const KING_EXAMPLES = {
  check: { fen: '6k1/8/8/6R1/8/8/8/K7 b - - 0 1', corner: 'e5', size: 4, from: 'g8' },
  checkmate: { fen: '7k/6Q1/5K2/8/8/8/8/8 b - - 0 1', corner: 'e5', size: 4 },
  stalemate: { fen: '7k/5Q2/6K1/8/8/8/8/8 b - - 0 1', corner: 'e5', size: 4 },
  capture: { fen: '7k/7p/8/4B3/8/8/8/K7 w - - 0 1', corner: 'e5', size: 4, from: 'e5', move: 'e5h8' },
} satisfies Record<string, Example>;

/** Each is a move in the usual start. */
export const TYPED_MOVES = ['e4', 'Nf3', 'e2e4', 'g1-f3'];
