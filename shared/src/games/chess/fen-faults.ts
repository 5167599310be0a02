import type { Refusal } from '../../contract/game.ts';

export const FEN_FAULTS = {
  'fen-fields':
    'A FEN is the board, the side to move, the castling rights, the en passant square and two counters.',
  'fen-ranks': 'The board of a FEN must have eight ranks, with a slash between them.',
  'fen-rank-length': 'Each rank of a FEN must have eight squares.',
  'fen-piece': 'The board of a FEN may hold only the letters KQRBNP and kqrbnp and the digits 1 to 8.',
  'fen-turn': 'The side to move must be w or b.',
  'fen-castling': 'The castling rights must be some of KQkq, or a dash.',
  'fen-en-passant': 'The en passant square must be the one that a pawn has just passed, or a dash.',
  'fen-counters': 'The move counters must be whole numbers that a game could reach.',
  'fen-kings': 'Each side must have exactly one king.',
  'fen-pawn-rank': 'A pawn cannot stand on the first or the last rank.',
  'fen-too-many-pawns': 'A side cannot have more than eight pawns.',
  'fen-too-many-pieces': 'A side cannot have more than sixteen pieces.',
  'fen-waiting-side-in-check': 'The side that is not to move cannot be in check.',
  'fen-impossible-check': 'No move could have given this check.',
  'fen-game-over': 'The game is already over in this position.',
} as const;

export type FenFault = keyof typeof FEN_FAULTS;

export const refuseFen = (reason: FenFault): Refusal<FenFault> => ({ reason, message: FEN_FAULTS[reason] });
