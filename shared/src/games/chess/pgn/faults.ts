import type { Refusal } from '../../../contract/game.ts';

export const LONGEST_GAME = 3000;
export const MOST_TAGS = 100;

export const PGN_FAULTS = {
  'pgn-tag': 'A tag must look like [Name "value"], on one line.',
  'pgn-too-many-tags': `A game may have at most ${MOST_TAGS} tags.`,
  'pgn-open-comment': 'A comment is never closed with }.',
  'pgn-open-variation': 'A variation is never closed with ).',
  'pgn-stray-bracket': 'This closes nothing.',
  'pgn-too-deep': 'The variations nest more deeply than this server allows.',
  'pgn-too-long': `A game may have at most ${LONGEST_GAME} plies.`,
  'pgn-null-move': 'A player cannot pass in the main line.',
  'pgn-variant': 'This variant of chess is not played here.',
} as const;

export type PgnFault = keyof typeof PGN_FAULTS;

export const refusePgn = (reason: PgnFault): Refusal<PgnFault> => ({ reason, message: PGN_FAULTS[reason] });
