import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

const BYTE_ORDER_MARKS: [mark: string, encoding: string][] = [
  ['fffe0000', 'utf32le'],
  ['0000feff', 'utf32be'],
  ['fffe', 'utf16le'],
  ['feff', 'utf16be'],
];

const NOT_TEXT: [magic: string, kind: string][] = [
  ['504b0304', 'a ZIP archive or an Office document'],
  ['1f8b', 'compressed with gzip'],
  ['28b52ffd', 'compressed with Zstandard'],
  ['425a68', 'compressed with bzip2'],
  ['377abcaf', 'a 7-Zip archive'],
  ['25504446', 'a PDF'],
  ['7b5c727466', 'rich text (RTF)'],
  ['89504e47', 'a picture'],
  ['ffd8ff', 'a picture'],
];

/** What the file is instead, if it is plainly not text. */
export function binaryKindOf(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 8);
  return NOT_TEXT.find(([magic]) => start.startsWith(magic))?.[1];
}

/** Without a mark, UTF-16 shows in text that is mostly ASCII as a zero in every other byte. */
function wideEncodingOf(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 4);
  const marked = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark));
  if (marked) return marked[1];
  const sample = bytes.subarray(0, 512);
  const zerosAt = (parity: number) =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (4 * Math.max(zerosAt(0), zerosAt(1)) <= sample.length) return undefined;
  return zerosAt(1) > zerosAt(0) ? 'utf16le' : 'utf16be';
}

/** Korean Windows writes each common syllable as two high bytes, and syllables come in runs; accents do not. */
function looksKorean(bytes: Buffer): boolean {
  return /(?:[\xb0-\xc8][\xa1-\xfe]){2}/.test(bytes.toString('latin1'));
}

function decodeNarrow(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  const korean = looksKorean(bytes) ? iconv.decode(bytes, 'cp949') : undefined;
  return korean !== undefined && !korean.includes('\ufffd') ? korean : iconv.decode(bytes, 'windows-1252');
}

/**
 * Text in whatever encoding it was saved: UTF-8, UTF-16 or UTF-32, or else Korean or Western Windows.
 * A file may be several joined end to end, so the part from each `boundary` on is judged by itself.
 */
export function decodeText(bytes: Buffer, boundary?: string): string {
  const wide = wideEncodingOf(bytes);
  if (wide) return iconv.decode(bytes, wide);
  const body = bytes.toString('hex', 0, 3) === 'efbbbf' ? bytes.subarray(3) : bytes;
  if (boundary === undefined || isUtf8(body)) return decodeNarrow(body);
  const parts: string[] = [];
  for (let from = 0; from < body.length; ) {
    // No part is tiny, which bounds their number.
    const next = body.indexOf(boundary, from + Math.ceil(body.length / 10_000));
    const end = next < 0 ? body.length : next;
    parts.push(decodeNarrow(body.subarray(from, end)));
    from = end;
  }
  return parts.join('');
}
