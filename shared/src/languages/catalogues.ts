import type { Language } from './language.ts';
import * as list from './list.ts';
import type { Catalogue, CatalogueName, Formats } from './translator.ts';

/**
 * Every catalogue of every language. The page's build puts `client/src/words/catalogues.ts` in this file's place,
 * which holds only what has been fetched.
 */
export const catalogues: Record<Language, Record<CatalogueName, Catalogue> & { formats?: Formats }> = {
  ...list,
};
