import { signal } from '@preact/signals';
import { chooseLanguage, LANGUAGES, type Language } from '@turnhall/shared/languages/language';
import { recall, remember } from '../browser/storage.ts';
import { fetchCatalogues } from './catalogues.ts';

const chosen = signal(chooseLanguage([recall('language'), ...navigator.languages]));

/** The files of a language's folder that this page uses so far. Another language needs the same ones. */
const filesInUse = new Set<string>();

/** Pass this to a translator: a component that reads a word then renders again when the language changes. */
export function language(): Language {
  return chosen.value;
}

/** Fetches these files of the reader's language. That fails with no network, or after the server has been upgraded. */
export async function loadWords(...files: string[]): Promise<void> {
  for (const file of files) filesInUse.add(file);
  await Promise.all(files.map((file) => fetchCatalogues(chosen.peek(), file)));
}

/** Code that is loaded on demand, once the words of all such code, and those in `files`, have come too. */
export async function withWords<Code>(code: Promise<Code>, ...files: string[]): Promise<Code> {
  const [loaded] = await Promise.all([code, loadWords('inner', ...files)]);
  return loaded;
}

export function nextLanguage(): Language {
  return LANGUAGES[(LANGUAGES.indexOf(language()) + 1) % LANGUAGES.length] ?? 'en';
}

/** The page stays in its language until all the words of the next have come, or until its next load if they do not. */
export async function switchLanguage(): Promise<void> {
  const next = nextLanguage();
  // First, so that a reload meanwhile keeps the choice.
  remember('language', next);
  // A game may begin to load meanwhile, and add to the files.
  for (let fetched = 0; fetched < filesInUse.size; ) {
    fetched = filesInUse.size;
    await Promise.all([...filesInUse].map((file) => fetchCatalogues(next, file)));
  }
  chosen.value = next;
}
