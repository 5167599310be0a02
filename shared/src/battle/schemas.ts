import { z } from 'zod';
import { BATTLE_RULES } from './rules.ts';

export const battleOptions = z.strictObject({
  rules: z.enum(BATTLE_RULES).default('original'),
  turnSeconds: z
    .number()
    .max(3600)
    .refine((seconds) => seconds === 0 || seconds >= 0.1, 'must be 0 for no timer, or at least 0.1')
    .default(30),
});

/** Any short text, so that a name that fits nothing gets the rules' own refusal. */
export const nameSchema = z.string().max(32);
