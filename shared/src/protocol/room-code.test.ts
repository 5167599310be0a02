import { expect, test } from 'vitest';
import { formatRoomCode, isRoomCode, parseRoomCode } from './room-code.ts';

test.each([
  'BCDFG-HJK23',
  ' bcdfg hjk23\n',
  'bcdfg – hjk23',
  'BCDFG—HJK23',
  'BCDFG\u2011HJK23',
  'BCDFG\u2212HJK23',
  'BCDFG\u00a0HJK23',
  'BCDFG\u200b\u00adHJK23',
  'ＢＣＤＦＧーＨＪＫ２３',
  '“BCDFG-HJK23”.',
  'https://games.example/r/BCDFGHJK23.',
  '<https://games.example/r/BCDFGHJK23>',
  '(games.example/r/bcdfg-hjk23).',
  'https://games.example/r/BCDFGHJK23?lang=ko>.',
  'Come to https://games.example/r/BCDFGHJK23 today',
  '/r/BCDFG%20HJK23',
  '/r/BCDFG%E2%80%93HJK23%3E',
])('%j is the code BCDFGHJK23', (text) => {
  expect(parseRoomCode(text)).toBe('BCDFGHJK23');
});

test.each(['pwstxk', 'PWS TXK', 'pws-txk', 'http://localhost:3000/r/PWSTXK. Hurry'])(
  '%j is the older code PWSTXK',
  (text) => {
    expect(parseRoomCode(text)).toBe('PWSTXK');
  },
);

test.each(['', '...', '/r/ABC%ZZ', 'BCD.FGH', '방 코드', `B${'\u0301'.repeat(8000)}`])(
  'a text that holds no code gives none (%#)',
  (text) => {
    expect(isRoomCode(parseRoomCode(text))).toBe(false);
  },
);

test('a new code is shown in two groups, and anything else as it is', () => {
  expect(['BCDFGHJK23', 'PWSTXK', 'NO%SUCH%ZZ'].map(formatRoomCode)).toEqual([
    'BCDFG-HJK23',
    'PWSTXK',
    'NO%SUCH%ZZ',
  ]);
});
