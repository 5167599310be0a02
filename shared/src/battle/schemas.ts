import { z } from 'zod';
import { MOST_TURN_DAYS } from '../contract/game.ts';
import { BATTLE_RULES, DEFAULT_BATTLE_RULES, DEFAULT_TURN_SECONDS } from './rules.ts';

export const battleFields = z.strictObject({
  rules: z.enum(BATTLE_RULES).default(DEFAULT_BATTLE_RULES),
  turnSeconds: z
    .number()
    .max(3600)
    .refine((seconds) => seconds === 0 || seconds >= 0.1, 'must be 0 for no timer, or at least 0.1')
    .optional(),
  turnDays: z.int().min(1).max(MOST_TURN_DAYS).optional(),
});

/** Refuses two timers, and fills in the usual one where there is none. */
export function withOneTimer<Options extends z.output<typeof battleFields>>(fields: z.ZodType<Options>) {
  return fields
    .refine(({ turnSeconds, turnDays }) => !(turnSeconds && turnDays), {
      path: ['turnDays'],
      message: 'takes the place of turnSeconds, so give only one of them',
    })
    .transform(({ rules, turnSeconds, ...others }) => ({
      rules,
      turnSeconds: turnSeconds ?? (others.turnDays ? 0 : DEFAULT_TURN_SECONDS),
      ...others,
    }));
}

/** Any short text, so that a name that fits nothing gets the rules' own refusal. */
export const nameSchema = z.string().max(32);
