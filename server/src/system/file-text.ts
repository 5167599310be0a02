import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';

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

/**
 * It throws on a byte that the encoding does not have, and on an encoding that it does not know. Node's own decoder
 * lacks most of Korean Windows' syllables, and some of its versions misread Windows-1252.
 */
export function decodeText(bytes: Uint8Array, charset = 'utf-8'): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? charset, { fatal: true }).decode(bytes);
}
