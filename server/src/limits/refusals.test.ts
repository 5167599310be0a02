import { playerSchema, requestSchemas } from '@turnhall/shared/protocol/schemas';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { unlessShort } from './refusals.ts';

const FAMILY = '👨‍👩‍👧‍👦';
const TOO_LONG = { error: { code: 'too-large', reason: 'text-too-long' } };

function checkChat(text) {
  const request = { room: 'ROOM', id: 'id', command: { type: 'chat', channel: 'all', text } };
  return unlessShort('text', requestSchemas['room:command'].parse(request).command.text, 500);
}

afterEach(() => vi.restoreAllMocks());

test.each([FAMILY, '🇰🇷', '👍🏽', 'a', '각'.normalize('NFD'), 'e\u0301\u0316'])(
  'a chat line holds 500 of %s, and no more',
  (character) => {
    expect(checkChat(character.repeat(500))).toBeUndefined();
    expect(checkChat(character.repeat(501))).toMatchObject(TOO_LONG);
  },
);

test('characters are counted as in one pass over the whole text', () => {
  const piece = fc.constantFrom('a', '가', '\u1100', '\u0301', '\u200d', '👨', '🏽', '🇰', '\u0600', FAMILY);
  const run = fc.tuple(piece, fc.oneof(fc.nat(3), fc.nat(300))).map(([text, times]) => text.repeat(times));
  fc.assert(
    fc.property(fc.array(run, { maxLength: 8 }), (runs) => {
      const text = runs.join('');
      const count = [...new Intl.Segmenter().segment(text)].length;
      fc.pre(count > 0 && text.length <= 12 * count);
      expect(unlessShort('text', text, count)).toBeUndefined();
      expect(unlessShort('text', text, count - 1)).toMatchObject(TOO_LONG);
    }),
    { seed: 1, numRuns: 200 },
  );
});

// Both steps take quadratic time on such input, so these tests watch what each is given.
test.each([
  ['in a row', `a${'\u0301\u0316'.repeat(3900)}`],
  ['between characters that are removed', `a${'\u0301\u0316\u202a'.repeat(3100)}`],
])('thousands of accents %s are refused without being normalised or segmented', (_, text) => {
  const normalize = vi.spyOn(String.prototype, 'normalize');
  const segment = vi.spyOn(Intl.Segmenter.prototype, 'segment');
  const answers = [checkChat(text), unlessShort('name', playerSchema.parse({ name: text }).name, 32)];
  expect([normalize.mock.calls.length, segment.mock.calls.length]).toEqual([0, 0]);
  expect(answers).toMatchObject([TOO_LONG, TOO_LONG]);
});

test('a long line is segmented no further than its limit needs', () => {
  const segment = vi.spyOn(Intl.Segmenter.prototype, 'segment');
  expect(checkChat('a'.repeat(6000))).toMatchObject(TOO_LONG);
  expect(segment.mock.calls.flat().join('').length).toBeLessThan(1000);
});
