import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, makePatch } from './merge-patch.ts';

const { object } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.nat(2),
    fc.boolean(),
    fc.array(tie('value'), { maxLength: 2 }),
    tie('object'),
  ),
  object: fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), { noNullPrototype: true }),
}));

test('a patch leads from one state to the other, and leaves the first as it was', () => {
  const property = fc.property(object, object, (before, after) => {
    const copy = structuredClone(before);
    expect(applyPatch(before, JSON.parse(JSON.stringify(makePatch(before, after))))).toEqual(after);
    expect(before).toEqual(copy);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('equal states give an empty patch', () => {
  fc.assert(
    fc.property(object, (state) => Object.keys(makePatch(state, structuredClone(state))).length === 0),
    { seed: 1 },
  );
});

test('a patch holds only what changed, and undefined counts as absent', () => {
  const before = { a: { b: 1, c: [1] }, gone: 1, never: undefined };
  expect(makePatch(before, { a: { b: 2, c: [1] }, gone: undefined })).toStrictEqual({
    a: { b: 2 },
    gone: null,
  });
});

test('a patch cannot reach a prototype', () => {
  expect(applyPatch({}, JSON.parse('{"__proto__":{"admin":true}}')).admin).toBeUndefined();
});

test('a key that objects inherit comes and goes like any other', () => {
  expect(makePatch({ words: {} }, { words: { constructor: 1 } })).toEqual({ words: { constructor: 1 } });
  expect(makePatch({ words: { toString: 1 } }, { words: {} })).toEqual({ words: { toString: null } });
});
