import type { Refusal } from '../../../contract/game.ts';
import { chess as en } from '../../../languages/en/chess.ts';

export const LONGEST_GAME = 3000;
export const MOST_TAGS = 100;
/** The limits of one game, with its variations: its moves and signs, and the characters of its comments. */
export const MOST_WORDS = 30_000;
export const MOST_CHARACTERS = 500_000;

export type PgnFault =
  | 'pgn-tag'
  | 'pgn-too-many-tags'
  | 'pgn-open-comment'
  | 'pgn-open-variation'
  | 'pgn-stray-bracket'
  | 'pgn-too-deep'
  | 'pgn-too-long'
  | 'pgn-too-large'
  | 'pgn-number'
  | 'pgn-result'
  | 'pgn-null-move'
  | 'pgn-variant';

const LIMITS: Partial<Record<PgnFault, string>> = {
  'pgn-too-many-tags': ` The limit is ${MOST_TAGS}.`,
  'pgn-too-long': ` The limit is ${LONGEST_GAME} plies.`,
  'pgn-too-large': ` The limits are ${MOST_WORDS} moves and ${MOST_CHARACTERS} characters.`,
};

export function refusePgn(reason: PgnFault): Refusal<PgnFault> {
  return { reason, message: en[`refusal.${reason}`] + (LIMITS[reason] ?? '') };
}
