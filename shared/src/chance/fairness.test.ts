import { createCipheriv, createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { chanceFromWords } from './chance.ts';
import { chanceAt, commitTo, makeKey } from './fairness.ts';

test('the commitment is the SHA-256 of the seed’s text', () => {
  expect(commitTo('00ff')).toBe(createHash('sha256').update('00ff').digest('hex'));
});

test('the key depends on the seed and on every id', () => {
  const keys = [
    makeKey('s', ['a', 'b']),
    makeKey('t', ['a', 'b']),
    makeKey('s', ['a', 'c']),
    makeKey('s', ['ab']),
  ];
  expect(new Set(keys).size).toBe(4);
});

test('a step’s draws are OpenSSL’s ChaCha20 stream, with the step as its nonce', () => {
  const key = makeKey('seed', []);
  const counterAndNonce = Buffer.alloc(16);
  counterAndNonce.writeUInt32LE(7, 4);
  const stream = createCipheriv('chacha20', Buffer.from(key, 'hex'), counterAndNonce).update(
    Buffer.alloc(160),
  );
  const chance = chanceAt(key, 7);
  for (let word = 0; word < 40; word++) expect(chance.below(2 ** 32)).toBe(stream.readUInt32LE(word * 4));
});

test('a word that would favour small numbers is skipped', () => {
  const words = [2 ** 32 - 1, 4];
  expect(chanceFromWords(() => words.shift()).below(3)).toBe(1);
});
