/** The defaults; a server may be set otherwise. */
export const NAME_LENGTH = 32;
export const CHAT_LENGTH = 500;

const graphemes = new Intl.Segmenter();

/** Characters as a reader counts them, so that a limit is the same in every script. */
export function countCharacters(text: string): number {
  return [...graphemes.segment(text)].length;
}

/** One line, with no control character or override of the writing direction that could disguise it. */
export function toPlainLine(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/\p{Cs}/gu, '\ufffd')
    .trim();
}
