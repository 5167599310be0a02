import { type Failure, fail } from '@turnhall/shared/protocol/errors';
import { LIMITS, type Limits } from '../system/limit-settings.ts';
import { flagOf } from '../system/settings.ts';

/** Room enough for any real character; it stops one letter from carrying a tower of accents. */
const UNITS_PER_CHARACTER = 12;
/** Node 20 copies the whole text for each character that it segments, so it is given this much at a time. */
const WINDOW_UNITS = 256;

const graphemes = new Intl.Segmenter();

/** Its `reason` is the limit's flag, such as `rate-player-chat`. */
export function overLimit(limits: Limits, name: keyof Limits, retryAfterMs: number): Failure {
  const { error } = fail('rate-limited', `The limit is ${limits[name]} ${LIMITS[name][1]}.`, flagOf(name));
  return { ok: false, error: { ...error, retryAfterMs: Math.max(1, Math.ceil(retryAfterMs)) } };
}

/** For a size that waiting will not mend. */
export function unlessWithin(limits: Limits, name: keyof Limits, count: number): Failure | undefined {
  if (count <= limits[name]) return undefined;
  return fail('too-large', `The limit is ${limits[name]} ${LIMITS[name][1]}.`, flagOf(name));
}

/** The characters of `text`, as a reader counts them, so that a limit is the same in every script. */
function* charactersOf(text: string): Generator<string> {
  let size = WINDOW_UNITS;
  for (let start = 0; start < text.length; ) {
    // A window must not end inside a surrogate pair.
    const end = start + size + ((text.codePointAt(start + size - 1) ?? 0) > 0xffff ? 1 : 0);
    const from = start;
    for (const { segment } of graphemes.segment(text.slice(from, end))) {
      // The window's last character may go on past it, so the next window begins with that one.
      if (start + segment.length === end && end < text.length) break;
      start += segment.length;
      yield segment;
      if (size > WINDOW_UNITS) break;
    }
    // A window grows only to find the end of one long character.
    size = start === from ? 2 * size : WINDOW_UNITS;
  }
}

function hasAtMost(limit: number, text: string): boolean {
  if (text.length <= limit) return true;
  if (text.length > limit * UNITS_PER_CHARACTER) return false;
  let count = 0;
  for (const _ of charactersOf(text)) {
    count += 1;
    if (count > limit) return false;
  }
  return true;
}

export function unlessShort(field: string, text: string, limit: number): Failure | undefined {
  if (hasAtMost(limit, text)) return undefined;
  const { error } = fail('too-large', `${field}: must be at most ${limit} characters`, 'text-too-long');
  return { ok: false, error: { ...error, limit } };
}
