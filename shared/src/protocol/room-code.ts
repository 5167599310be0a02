/** No vowels, so that a code spells no word, and nothing that looks like something else (0, 1, L). */
export const CODE_ALPHABET = 'BCDFGHJKMNPQRSTVWXZ23456789';
export const CODE_LENGTH = 6;

/** A code as people type or paste it: in any case, with spaces around it, or as the whole invitation link. */
export function parseRoomCode(text: string): string {
  if (isRoomCode(text)) return text;
  const plain = text.normalize('NFKC').trim();
  return (/\/r\/([^/?#\s]+)/.exec(plain)?.[1] ?? plain).toUpperCase();
}

/** Whether it is worth looking up. */
export function isRoomCode(code: string): boolean {
  return /^[A-Z0-9]{1,16}$/.test(code);
}
