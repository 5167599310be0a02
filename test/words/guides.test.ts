import { catalogues } from '@turnhall/shared/languages/catalogues';
import { expect, test } from 'vitest';

const guides = Object.entries(catalogues).flatMap(([language, all]) =>
  Object.entries(all)
    .filter(([name]) => /guide$|hint$/i.test(name))
    .map(([name, catalogue]) => ({ language, name, catalogue })),
);

/** A figure that is typed in, as digits or as a word, would not follow a change of the rules. */
const TYPED_FIGURE =
  /\d|\b(two|three|four|five|six|seven|eight|nine|ten|twenty|thirty|fifty|sixty|hundred|thousand)\b|(^|\s)(두|세|네|다섯|열) ?(번|개|칸|배|명|턴|수)/i;

const placeholdersOf = (text = '') => [...text.matchAll(/{{(\w+)/g)].map(([, name]) => name).sort();

test('every game has a guide’s catalogue', () => {
  for (const game of ['chess', 'planets', 'heroes'])
    expect(guides.map(({ name }) => name)).toContain(`${game}Guide`);
});

test.each(guides)('$name in $language holds no figure of its own', ({ catalogue }) => {
  expect(
    Object.values(catalogue).filter((text) => TYPED_FIGURE.test(text.replace(/(Chess|체스)960/, ''))),
  ).toEqual([]);
});

test.each(guides.filter(({ language }) => language !== 'en'))(
  '$name in $language shows every figure that English does',
  ({ name, catalogue }) => {
    for (const [key, english] of Object.entries(catalogues.en[name]))
      expect(placeholdersOf(catalogue[key]), key).toEqual(placeholdersOf(english));
  },
);
