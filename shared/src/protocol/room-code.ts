/** No vowels, so that a code spells no word, and nothing that looks like something else (0, 1, L). */
export const CODE_ALPHABET = 'BCDFGHJKMNPQRSTVWXZ23456789';
/** The length of a new room's code. The code is all that guards an unlisted room, so it is too long to guess. Older rooms have six. */
export const CODE_LENGTH = 10;
const GROUP_LENGTH = 5;

/** No more of a pasted text than this is looked at. */
export const LONGEST_LINK = 300;

/** What may stand between the groups: any space or dash, and what a messenger adds unseen. */
const SEPARATORS = /[\s\p{Dash}\p{Default_Ignorable_Code_Point}ー]+/gu;
/** In a link, a space ends the code unless it stands between two groups of five. */
const CODE_IN_LINK = /\/R\/([A-Z0-9]{5}\s+[A-Z0-9]{5}\b|[^/?#\s]+)/;
/** Quotes, brackets and a sentence's punctuation are left off. */
const PUNCTUATED_CODE = /^[\p{P}\p{S}]*([A-Z0-9]+)[\p{P}\p{S}]*$/u;

function decodeEscapes(text: string): string {
  try {
    return decodeURI(text);
  } catch {
    return text;
  }
}

/**
 * The plain code, from what people type or paste: in any case, in groups, or as the whole invitation link.
 * A text that holds no code comes back as one that `isRoomCode` refuses.
 */
export function parseRoomCode(text: string): string {
  if (isRoomCode(text)) return text;
  const plain = decodeEscapes(text.slice(0, LONGEST_LINK)).normalize('NFKC').toUpperCase();
  const joined = (CODE_IN_LINK.exec(plain)?.[1] ?? plain).replace(SEPARATORS, '');
  return PUNCTUATED_CODE.exec(joined)?.[1] ?? joined;
}

/** A code for people to read, as two groups of five. Links and requests carry the plain code. */
export function formatRoomCode(code: string): string {
  return code.length === CODE_LENGTH && isRoomCode(code)
    ? `${code.slice(0, GROUP_LENGTH)}-${code.slice(GROUP_LENGTH)}`
    : code;
}

/** Whether a text has the form of a code, and so is worth looking up. */
export function isRoomCode(code: string): boolean {
  return /^[A-Z0-9]{1,16}$/.test(code);
}

/** A club lasts for years, and its code is all that guards it. */
export const CLUB_CODE_LENGTH = 16;

/** As `parseRoomCode`, for a club's code or link. */
export function parseClubCode(text: string): string {
  return parseRoomCode(text.replace(/\/c\//i, '/r/'));
}

/** A tournament's code leads to its club, so it is nearly as long as a club's. The length tells the two apart. */
export const TOURNAMENT_CODE_LENGTH = 15;

export function parseTournamentCode(text: string): string {
  return parseRoomCode(text.replace(/\/t\//i, '/r/'));
}

export const KEY_LENGTH = 25;

/** The plain recovery key or card, from what people type or paste: in any case, in groups, or as its whole link. */
export function parseKey(text: string): string {
  const plain = decodeEscapes(text.slice(0, LONGEST_LINK)).normalize('NFKC').toUpperCase();
  return plain.slice(plain.lastIndexOf('#') + 1).replace(/[^A-Z0-9]/g, '');
}

export function formatKey(key: string): string {
  return key.match(new RegExp(`.{1,${GROUP_LENGTH}}`, 'g'))?.join('-') ?? key;
}

const PAGE_IN_LINK =
  /\/([rt]\/[^/]*|c\/[^/]+(\/wall|\/members(\/\w+)?)?|watch|history|import|carry|recover|new-\w+)?\/*$/;

/** The sub-path that a server is under, from the path of any of its pages. */
export function basePathOf(path: string): string {
  return path.replace(PAGE_IN_LINK, '');
}
