import { type Failure, fail } from '@turnhall/shared/protocol/errors';
import { countCharacters } from '@turnhall/shared/protocol/text-limits';
import { flagOf } from '../settings.ts';
import { LIMITS, type Limits } from './limits.ts';

/** Room enough for any real character; it stops one letter from carrying a tower of accents. */
const UNITS_PER_CHARACTER = 12;

/** Its `reason` is the limit's flag, such as `rate-player-chat`. */
export function overLimit(limits: Limits, name: keyof Limits, retryAfterMs: number): Failure {
  const { error } = fail('rate-limited', `The limit is ${limits[name]} ${LIMITS[name][1]}.`, flagOf(name));
  return { ok: false, error: { ...error, retryAfterMs: Math.max(1, Math.ceil(retryAfterMs)) } };
}

export function unlessShort(field: string, text: string, limit: number): Failure | undefined {
  const fits =
    text.length <= limit || (text.length <= limit * UNITS_PER_CHARACTER && countCharacters(text) <= limit);
  return fits
    ? undefined
    : fail('too-large', `${field}: must be at most ${limit} characters`, 'text-too-long');
}
