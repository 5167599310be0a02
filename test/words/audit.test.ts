import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { formats } from '@turnhall/shared/languages/ko/particles';
import { expect, onTestFinished, test } from 'vitest';
import { auditCatalogues } from './audit.ts';

const pathOf = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const messagesFor = (...keys) => Object.fromEntries(keys.map((key) => [key, 'text']));

/** The faults of a tiny workspace, in which `code` has a translator `t`, and writes `#` for `$`. */
function faultsOf({ en, ko = en, code, files = {}, moreEnglish = {} }) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'turnhall-words-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const all = {
    'tsconfig.json': JSON.stringify({ extends: pathOf('tsconfig.json'), include: ['src'] }),
    'src/languages/en/main.ts': `export const en = ${JSON.stringify(en)} as const;`,
    'src/code.ts': `import type { Translator } from '${pathOf('shared/src/languages/translator.ts')}';
      import { en } from './languages/en/main.ts';
      export declare const t: Translator<typeof en, 'main'>;
      ${code.replaceAll('#', '$')}`,
    ...files,
  };
  for (const [path, text] of Object.entries(all)) {
    mkdirSync(dirname(join(root, 'app', path)), { recursive: true });
    writeFileSync(join(root, 'app', path), text);
  }
  const languages = { en: { main: en, ...moreEnglish }, ko: { main: ko, formats } };
  return auditCatalogues(root, ['app'], languages).map((fault) => fault.replace('main: ', ''));
}

test('plurals, particles and a translator under another name are no fault', () => {
  const en = { hit: '{{a}} hit {{b}}', move_one: 'a move', move_other: '{{count}} moves' };
  const ko = { hit: '{{b, 을/를}} {{a, 이/가}}', move_other: '{{count}}수' };
  const code = "const words = { say: t }; words.say('hit', { a: 1, b: 2 }); t('move', { count: 2 });";
  expect(faultsOf({ en, ko, code })).toEqual([]);
});

test('a message that a language lacks, or that the code asks for in vain, is missing', () => {
  const en = { ...messagesFor('a', 'b'), c_one: 'text' };
  const code = "t('a'); t('b'); t('c'); t.find('gone');";
  expect(faultsOf({ en, ko: { b: '', d: 'text' }, code })).toEqual([
    'a is missing in Korean',
    'b is missing in Korean',
    'c_one has no plural',
    'd is missing in English',
    "'gone' is asked for, and missing",
  ]);
});

test('placeholders must agree, and a particle must be known', () => {
  const en = { a: '{{name}}', b: '{{name}}', c_one: '{{name}}', c_other: '{{count}}' };
  const ko = { a: '{{nmae}}', b: '{{name, 가/이}}', c_other: '{{count}}' };
  expect(faultsOf({ en, ko, code: "t('a'); t('b'); t('c');" })).toEqual([
    'a has {name} in English and {nmae} in Korean',
    'c_one has a placeholder that its plural lacks',
    'b has the unknown format 가/이',
  ]);
});

test('a comment, a test or another catalogue’s key of the same name does not use a message', () => {
  const files = {
    'src/code.test.ts': "import { t } from './code.ts'; t('tested');",
  };
  const moreEnglish = { new: messagesFor('title') };
  const code = "t('title'); // t('mentioned')";
  expect(faultsOf({ en: messagesFor('title', 'tested', 'mentioned'), code, files, moreEnglish })).toEqual([
    'tested is never used',
    'mentioned is never used',
    'new: title is missing in Korean',
    'new: title is never used',
  ]);
});

test('a template uses only the keys that its types allow', () => {
  const en = messagesFor('side.white', 'side.black', 'side.red');
  const code = "export const side = (id: 'white' | 'black') => t(`side.#{id}`); export const other = 'red';";
  expect(faultsOf({ en, code })).toEqual(['side.red is never used']);
});

test('a key that is made from data is used only if the code has that word', () => {
  const en = messagesFor('why.full', 'why.too-fast', 'why.retired');
  const code = `export const why = (reason: string) => t.find(\`why.#{reason}\`);
    export const reasons = ['full', { tooFast: 1 }];
    export type Old = 'retired';`;
  expect(faultsOf({ en, code })).toEqual(['why.retired is never used']);
});

test('a variable that may be any key vouches only for those that are written down', () => {
  const code = "const say = (key: keyof typeof en) => t(key); say('said');";
  expect(faultsOf({ en: messagesFor('said', 'unsaid'), code })).toEqual(['unsaid is never used']);
});
