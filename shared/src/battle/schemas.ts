import { z } from 'zod';
import { BATTLE_RULES, DEFAULT_BATTLE_RULES, DEFAULT_TURN_SECONDS } from './rules.ts';

export const battleOptions = z.strictObject({
  rules: z.enum(BATTLE_RULES).default(DEFAULT_BATTLE_RULES),
  turnSeconds: z
    .number()
    .max(3600)
    .refine((seconds) => seconds === 0 || seconds >= 0.1, 'must be 0 for no timer, or at least 0.1')
    .default(DEFAULT_TURN_SECONDS),
});

/** Any short text, so that a name that fits nothing gets the rules' own refusal. */
export const nameSchema = z.string().max(32);
