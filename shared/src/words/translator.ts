import { createInstance } from 'i18next';
import type { Language } from './language.ts';
import { isParticle, PARTICLES, withParticle } from './particles.ts';

/** Flat keys and i18next templates: `{{name}}`, `{{name, 이/가}}`, and `key_one` beside `key_other`. */
export type Catalogue = Record<string, string>;

/** A Korean catalogue has every English key but the singulars, which Korean lacks. */
export type Korean<English extends Catalogue> = Record<Exclude<keyof English, `${string}_one`>, string>;

export interface Catalogues<English extends Catalogue> {
  en: English;
  ko: Korean<NoInfer<English>>;
}

export type Values = Record<string, string | number>;

type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;
type Placeholders<Text> = Text extends `${string}{{${infer Name}}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;
type ValuesFor<Text> = [Placeholders<Text>] extends [never]
  ? [values?: Values]
  : [values: Record<Placeholders<Text>, string | number>];

export type KeyOf<English extends Catalogue> = WithoutPlural<keyof English & string>;

export interface Translator<English extends Catalogue> {
  /** Both the key and the values that its English text names are checked. */
  <Key extends KeyOf<English>>(
    key: Key,
    ...values: ValuesFor<English[(Key | `${Key}_other`) & keyof English]>
  ): string;
  /** For a key made from the server's data, which a newer server may have added to. */
  find(key: string, values?: Values): string | undefined;
}

/** `language` is asked at each use, so one translator follows a reader who switches. It gives plain text. */
export function makeTranslator<English extends Catalogue>(
  { en, ko }: Catalogues<English>,
  language: () => Language,
): Translator<English> {
  const i18next = createInstance();
  void i18next.init({
    resources: { en: { translation: en }, ko: { translation: ko } },
    lng: 'en',
    fallbackLng: 'en',
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    // `skipOnVariables` keeps a `{{…}}` or `$t(…)` in someone's name from being read as a template.
    interpolation: { escapeValue: false, skipOnVariables: true },
  });
  for (const particle of Object.keys(PARTICLES).filter(isParticle)) {
    i18next.services.formatter?.add(particle, (name) => withParticle(String(name), particle));
  }

  const translate = (key: string, values: Values = {}): string => {
    const count = typeof values.count === 'number' ? values.count : undefined;
    return i18next.t(key, { lng: language(), count, replace: values });
  };
  const find = (key: string, values?: Values) =>
    Object.hasOwn(en, key) || Object.hasOwn(en, `${key}_other`) ? translate(key, values) : undefined;
  return Object.assign(translate, { find });
}
