import { expect, test } from 'vitest';
import { parseNameList } from './name-list.ts';

const THREE = ['Ada Lovelace', 'Ben', '김민준'];

test.each([
  'Ada Lovelace\nBen\n김민준',
  '\ufeff Ada\u00a0 Lovelace \r\n\r\nBen\t\r\n\t\r\n김민준\u200b\r\n',
  'Ada Lovelace\rBen\r김민준'.normalize('NFD'),
  'Ada Lovelace, Ben,김민준,',
  'Ada Lovelace，Ben、김민준',
  'Ada Lovelace; Ben; 김민준',
  'Ada Lovelace, Ben\n\n김민준',
  'Ada Lovelace\tBen\t김민준\n',
  '1. Ada Lovelace\n2) Ben\n3번 김민준',
  '1 번 Ada Lovelace\n2 번 Ben\n3 번 김민준',
  '1 Ada Lovelace\n(2) Ben\n③김민준',
  '1. Ada Lovelace 2. Ben 3. 김민준',
  '- Ada Lovelace\n• Ben\n* 김민준',
  '1\tAda Lovelace\tada@example.org\n2\tBen\t\n3\t김민준\t010-1234-5678',
  '1,Ada Lovelace\n2,Ben\n3,김민준',
  'No,Name,Note\n1,Ada Lovelace,late; left early\n2,Ben,\t\n3,김민준,',
  'Name\nAda Lovelace\nBen\n김민준',
  '"Name"\n"Ada Lovelace"\n"Ben"\n"김민준"',
  '3학년 2반 명렬표\t\t\n번호\t이름\t성별\n1\tAda Lovelace\t여\n2\tBen\t남\n3\t김민준\t남',
  'First name\tLast name\tClass\nAda\tLovelace\t5b\nBen\t\t5b\n김\t민준\t5b',
  'sep=;\nNo.;Name;Club\n1;Ada Lovelace;chess\n2;Ben;chess\n3;김민준;go',
  'Ada\tLovelace\nBen\n김\t민준',
])('%j is three names', (text) => {
  expect(parseNameList(text)).toEqual({ names: THREE });
});

test('signs and digits that belong to a name stay', () => {
  const names = ['O’Neil', 'Mary-Jane', 'Kim 2', 'R2D2', '4ever', '"Ace" Ventura', '🦊', '=cmd'];
  expect(parseNameList(names.join('\n')).names).toEqual(names);
  expect(parseNameList('"Lovelace, Ada", Ben').names).toEqual(['Lovelace, Ada', 'Ben']);
});

test.each([
  ['50 Cent', ['50 Cent']],
  ['Ada\n50 Cent\nBen\n21 Savage', ['Ada', '50 Cent', 'Ben', '21 Savage']],
  ['No\tName\n1\t50 Cent\n2\tBen', ['50 Cent', 'Ben']],
  ['1. 50 Cent\n2. Ben', ['50 Cent', 'Ben']],
  ['1 Ada\n2 50 Cent\nBen', ['Ada', '50 Cent', 'Ben']],
  ['4 - Ada', ['Ada']],
  ['1 번개\n2 김민준', ['번개', '김민준']],
])('in %j, a number that begins a name stays', (text, names) => {
  expect(parseNameList(text)).toEqual({ names });
});

test('one comma on every line is asked about, and not guessed at', () => {
  const text = 'Lovelace, Ada\nHopper, Grace';
  expect([undefined, true, false].map((joins) => parseNameList(text, joins))).toEqual([
    { names: [], isAmbiguous: true },
    { names: ['Lovelace, Ada', 'Hopper, Grace'], isAmbiguous: true },
    { names: ['Lovelace', 'Ada', 'Hopper', 'Grace'], isAmbiguous: true },
  ]);
});

test.each([
  ['Name\tPaid\nAda\tYes\nBen\tNo', ['Ada', 'Ben']],
  ['Name\tRole\nAda\tMember\nName\tRole\nBen\tCaptain', ['Ada', 'Ben']],
  ['성\t이름\n김\t민준\n성\t시경\n반\t기문', ['김민준', '성시경', '반기문']],
])('in %j, a word that could be a heading costs nobody their row', (text, names) => {
  expect(parseNameList(text)).toEqual({ names });
});
