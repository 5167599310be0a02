import { z } from 'zod';
import { isRefusal, MOST_TURN_DAYS, type Refusal } from '../../contract/game.ts';
import { chess as en } from '../../languages/en/chess.ts';
import { endingOf } from './ending.ts';
import { makeFen, parseFen, START_FEN } from './fen.ts';
import { refuseFen } from './fen-faults.ts';
import { RULES, type Rules, VARIANTS } from './variants.ts';

/** Far enough below what `parseFen` allows that the longest game from here stays readable. */
const LATEST_START = 9999;

const clockSchema = z
  .strictObject({
    initialSeconds: z.number().min(0).max(10_800),
    incrementSeconds: z.number().min(0).max(180),
  })
  .refine(({ initialSeconds, incrementSeconds }) => toMs(initialSeconds) + toMs(incrementSeconds) > 0, {
    message: en['refusal.empty-clock'],
    params: { reason: 'empty-clock' },
  });

export const toMs = (seconds: number): number => Math.round(seconds * 1000);

function normaliseStart(text: string, rules: Rules): string | Refusal {
  // Without castling, the usual start must lose its castling rights.
  if (text === START_FEN && VARIANTS[rules].hasCastling) return text;
  const position = parseFen(text, rules);
  if (isRefusal(position)) return position;
  if (position.fullmoves > LATEST_START) return refuseFen('fen-counters');
  return endingOf(position) ? refuseFen('fen-game-over') : makeFen(position);
}

export const optionsSchema = z
  .strictObject({
    rules: z.enum(RULES).default('standard'),
    fen: z.string().optional(),
    clock: clockSchema.optional(),
    turnDays: z.int().min(1).max(MOST_TURN_DAYS).optional(),
  })
  .refine(({ clock, turnDays }) => !(clock && turnDays), {
    path: ['turnDays'],
    message: 'takes the place of clock, so give only one of them',
  })
  .transform(({ rules, fen: given, ...timing }, context) => {
    // An empty `fen` is one that is still to be drawn.
    const fen = !given && VARIANTS[rules].isShuffled ? '' : normaliseStart(given ?? START_FEN, rules);
    if (typeof fen === 'string') return { rules, fen, ...timing };
    context.addIssue({ code: 'custom', path: ['fen'], message: fen.message, params: { reason: fen.reason } });
    return z.NEVER;
  })
  .prefault({});

export const actionSchema = z.object({ type: z.literal('move'), move: z.string().max(64) });

export type ChessOptions = z.output<typeof optionsSchema>;
export type ChessAction = z.output<typeof actionSchema>;
