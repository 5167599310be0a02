import { expect, test } from 'vitest';

type Catalogue = Record<string, string>;

const found = import.meta.glob<Record<string, Catalogue>>(
  ['../room/guide/words/{en,ko}.ts', './*/guide/**/{en,ko}.ts'],
  { eager: true },
);
const catalogues = new Map(Object.entries(found).map(([path, { en, ko }]) => [path, en ?? ko ?? {}]));

/** A figure that is typed in, as digits or as a word, would not follow a change of the rules. */
const TYPED_FIGURE =
  /\d|\b(two|three|four|five|six|seven|eight|nine|ten|twenty|thirty|fifty|sixty|hundred|thousand)\b|(^|\s)(두|세|네|다섯|열) ?(번|개|칸|배|명|턴|수)/i;

const placeholdersOf = (text = '') => [...text.matchAll(/{{(\w+)/g)].map(([, name]) => name).sort();

test('every game has a guide’s catalogues', () => {
  for (const game of ['chess', 'planets', 'heroes'])
    expect(catalogues.has(`./${game}/guide/ko.ts`)).toBe(true);
});

test.each([...catalogues])('%s holds no figure of its own', (_path, catalogue) => {
  expect(Object.values(catalogue).filter((text) => TYPED_FIGURE.test(text))).toEqual([]);
});

test.each([...catalogues].filter(([path]) => path.endsWith('ko.ts')))(
  '%s shows every figure that English does',
  (path, ko) => {
    const en = catalogues.get(path.replace('ko.ts', 'en.ts')) ?? {};
    for (const key of Object.keys(en)) expect(placeholdersOf(ko[key]), key).toEqual(placeholdersOf(en[key]));
  },
);
