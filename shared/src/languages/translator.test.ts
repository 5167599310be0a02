import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withParticle } from './ko/particles.ts';
import { chooseLanguage, type Language } from './language.ts';
import { makeTranslator } from './translator.ts';

const en = {
  hit: '{{name}} hit {{target}}.',
  secret: 'never shown',
  move_one: 'one move',
  move_other: '{{count}} moves',
} as const;
const ko = { hit: '{{name, 이/가}} {{target, 을/를}} 때렸다.', secret: '비밀', move_other: '{{count}}수' };

const sample: Partial<Record<Language, Record<string, string>>> = { en, ko };
const translatorFor = (language: () => Language) =>
  makeTranslator<'rooms', typeof en>('rooms', language, (code) => sample[code] ?? en);

test('one translator follows its reader from language to language', () => {
  let language: Language = 'en';
  const t = translatorFor(() => language);
  expect([t('move', { count: 1 }), t('move', { count: 2 })]).toEqual(['one move', '2 moves']);
  language = 'ko';
  expect(t('move', { count: 1 })).toBe('1수');
  expect(t('hit', { name: '화성', target: '지구' })).toBe('화성이 지구를 때렸다.');
});

test.each(['$t(secret)', '{{target}}', '{{- target}}', '<b>&"\'', '$& $1 $$'])(
  'the name %s stays text',
  (name) => {
    const t = translatorFor(() => 'en');
    expect(t('hit', { name, target: 'Mars' })).toBe(`${name} hit Mars.`);
  },
);

test('no mixture of template signs in two values changes either of them', () => {
  const signs = [
    '{{',
    '}}',
    '{{-',
    '$t(',
    ')',
    '{{name}}',
    '{{target}}',
    '$t(secret)',
    'secret',
    '$&',
    '"',
    ',',
    '\u0001',
    '별',
  ];
  const text = fc.array(fc.constantFrom(...signs)).map((parts) => parts.join(''));
  const [english, korean] = [translatorFor(() => 'en'), translatorFor(() => 'ko')];
  fc.assert(
    fc.property(text, text, (name, target) => {
      expect(english('hit', { name, target })).toBe(`${name} hit ${target}.`);
      expect(korean('hit', { name, target })).toBe(
        `${withParticle(name, '이/가')} ${withParticle(target, '을/를')} 때렸다.`,
      );
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a key from the server may be unknown', () => {
  const t = translatorFor(() => 'en');
  expect([t.find('secret'), t.find('newer'), t.find('constructor')]).toEqual([
    'never shown',
    undefined,
    undefined,
  ]);
});

test('the first locale that has catalogues decides the language', () => {
  expect(chooseLanguage([undefined, 'fr', 'ko_KR.UTF-8', 'en'])).toBe('ko');
  expect(chooseLanguage(['kok-IN'])).toBe('en');
});
