/** The defaults; a server may be set otherwise. */
export const NAME_LENGTH = 32;
export const CHAT_LENGTH = 500;

/**
 * More combining marks in a row than any language needs (30, in Unicode's stream-safe format). `normalize` sorts
 * such a run in quadratic time. The pattern starts before the run, so that it reads each mark once.
 */
const LONG_RUN_OF_MARKS = /(?:^|\P{M})\p{M}{31}/u;

/**
 * One line, with no control character or override of the writing direction that could disguise it. It takes
 * time linear in the text's length, and so leaves a text with a long run of marks unnormalised.
 */
export function toPlainLine(text: string): string {
  const line = text
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')
    .replace(/[\u202a-\u202e\u2066-\u2069]+/g, '')
    .replace(/\p{Cs}/gu, '\ufffd')
    .trim();
  return LONG_RUN_OF_MARKS.test(line) ? line : line.normalize('NFC');
}
