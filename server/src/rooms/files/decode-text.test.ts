import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from './decode-text.ts';

const WESTERN = '[Event "Müller – Réti, ½ “x”"]\n';
const KOREAN = '[Event "세종 대 이순신"]\n';

test.each(['utf8', 'utf16le', 'utf16be'])('%s is read with a byte order mark and without', (encoding) => {
  for (const addBOM of [true, false]) {
    expect(decodeText(iconv.encode(WESTERN + KOREAN, encoding, { addBOM }))).toBe(WESTERN + KOREAN);
  }
});

test('files in different encodings that were joined end to end are each read rightly', () => {
  const parts = [iconv.encode(WESTERN, 'windows-1252'), iconv.encode(KOREAN, 'cp949'), Buffer.from(WESTERN)];
  expect(decodeText(Buffer.concat(parts), '[Event ')).toBe(WESTERN + KOREAN + WESTERN);
});
