import type { Refusal } from '../../contract/game.ts';
import { chess as en } from '../../languages/en/chess.ts';

export type FenFault =
  | 'fen-fields'
  | 'fen-ranks'
  | 'fen-rank-length'
  | 'fen-piece'
  | 'fen-turn'
  | 'fen-castling'
  | 'fen-en-passant'
  | 'fen-counters'
  | 'fen-kings'
  | 'fen-pawn-rank'
  | 'fen-too-many-pawns'
  | 'fen-too-many-pieces'
  | 'fen-waiting-side-in-check'
  | 'fen-impossible-check'
  | 'fen-game-over';

export const refuseFen = (reason: FenFault): Refusal<FenFault> => ({
  reason,
  message: en[`refusal.${reason}`],
});
