import { catalogues } from './catalogues.ts';
import type * as list from './list.ts';

export type Language = keyof typeof list;

export const LANGUAGES = Object.keys(catalogues).sort() as readonly Language[];

/** The first of a reader's locales (`ko-KR`, `en_US.UTF-8`) that has catalogues, or else English. */
export function chooseLanguage(locales: readonly (string | undefined)[]): Language {
  for (const locale of locales) {
    const tag = locale?.toLowerCase().split(/[-_.]/)[0];
    const language = LANGUAGES.find((known) => known === tag);
    if (language) return language;
  }
  return 'en';
}
