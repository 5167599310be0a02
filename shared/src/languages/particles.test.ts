import { expect, test } from 'vitest';
import { withParticle } from './ko/particles.ts';

test.each([
  ['지구', '지구가'],
  ['화성', '화성이'],
  ['서울', '서울이'],
  ['화성'.normalize('NFD'), `${'화성'.normalize('NFD')}이`],
  ['e4', 'e4가'],
  ['f3', 'f3이'],
  ['player10', 'player10이'],
  ['Tom', 'Tom이'],
  ['Jane', 'Jane이'],
  ['Jack', 'Jack이'],
  ['Hulk', 'Hulk가'],
  ['Thor', 'Thor가'],
  ['Zoë', 'Zoë가'],
  ['Mr R', 'Mr R이'],
  ['BTS', 'BTS가'],
  ['ㅋㅋ', 'ㅋㅋ이'],
  ['“민준” 🎉', '“민준” 🎉이'],
  ['太郎', '太郎이(가)'],
  ['🎉', '🎉이(가)'],
])('the subject particle agrees with %s', (name, expected) => {
  expect(withParticle(name, '이/가')).toBe(expected);
});

test('으로/로 treats ㄹ as a vowel, and the others do not', () => {
  const names = ['퀸', '나이트', '칼', 'a1', 'a3', 'Paul', '太'];
  expect(names.map((name) => withParticle(name, '으로/로'))).toEqual([
    '퀸으로',
    '나이트로',
    '칼로',
    'a1로',
    'a3으로',
    'Paul로',
    '太(으)로',
  ]);
  expect([withParticle('칼', '을/를'), withParticle('칼', '은/는'), withParticle('토르', '과/와')]).toEqual([
    '칼을',
    '칼은',
    '토르와',
  ]);
});
