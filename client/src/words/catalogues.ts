import type { Language } from '@turnhall/shared/languages/language';

// The build puts this file in place of `shared/src/languages/catalogues.ts`, which would bring every language.

const FOLDER = '../../../shared/src/languages';

/** A language's `page.ts` brings its `rooms.ts` and its grammar. */
const files = import.meta.glob<object>([
  '../../../shared/src/languages/*/*.ts',
  '!**/{index,rooms,terminal,particles}.ts',
]);

/** The catalogues that have been fetched, by language and name. */
export const catalogues: Record<string, object> = Object.fromEntries(
  Object.keys(files).map((path) => [path.split('/').at(-2), {}]),
);

export async function fetchCatalogues(language: Language, file: string): Promise<void> {
  const load = files[`${FOLDER}/${language}/${file}.ts`];
  if (!load) throw new Error(`There is no ${language}/${file}.ts.`);
  const fetched = await load();
  catalogues[language] = { ...catalogues[language], ...fetched };
}
