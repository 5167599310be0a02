import { signal } from '@preact/signals';
import { chooseLanguage, type Language } from '@turnhall/shared/words/language';
import { recall, remember } from '../browser/storage.ts';

const chosen = signal(chooseLanguage([recall('language'), ...navigator.languages]));

/** Pass this to a translator: a component that reads a word then renders again when the language changes. */
export function language(): Language {
  return chosen.value;
}

export function switchLanguage(): void {
  chosen.value = chosen.value === 'en' ? 'ko' : 'en';
  remember('language', chosen.value);
}
