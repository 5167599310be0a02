import { catalogues } from './catalogues.ts';
import type * as english from './en/index.ts';
import type { Language } from './language.ts';

/** Flat keys and templates: `{{name}}`, `{{name, format}}`, and `key_one` beside `key_other`. */
export type Catalogue = Record<string, string>;

export type CatalogueName = keyof typeof english;

/** A language's own grammar, by the names that its templates use. Its folder may export these as `formats`. */
export type Formats = Record<string, (value: string) => string>;

type PluralStem<Key> = Key extends `${infer Stem}_other` ? Stem : never;

/** Every English key but the singulars. A language adds the plural forms that it has. */
export type Translation<English extends Catalogue> = Record<Exclude<keyof English, `${string}_one`>, string> &
  Partial<Record<`${PluralStem<keyof English>}_${Intl.LDMLPluralRule}`, string>>;

export type KeysIn<Name extends CatalogueName, Key extends keyof (typeof english)[Name]> = Key;

export type Values = Record<string, string | number>;

type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;
type Placeholders<Text> = Text extends `${string}{{${infer Name}}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;
type ValuesFor<Text> = [Placeholders<Text>] extends [never]
  ? [values?: Values]
  : [values: Record<Placeholders<Text>, string | number>];

export type KeyOf<English extends Catalogue> = WithoutPlural<keyof English & string>;

export interface Translator<English extends Catalogue, Name extends string = string> {
  readonly catalogue: Name;
  /** Both the key and the values that its English text names are checked. */
  <Key extends KeyOf<English>>(
    key: Key,
    ...values: ValuesFor<English[(Key | `${Key}_other`) & keyof English]>
  ): string;
  /** For a key made from the server's data, which a newer server may have added to. */
  find(key: string, values?: Values): string | undefined;
}

const PLACEHOLDER = /\{\{(\w+)(?:, ([^}]+))?\}\}/g;

const pluralRules: Partial<Record<Language, Intl.PluralRules>> = {};

function pluralOf(count: number, language: Language): Intl.LDMLPluralRule {
  pluralRules[language] ??= new Intl.PluralRules(language);
  return pluralRules[language].select(count);
}

/** One pass, so that a `{{…}}` in someone's name is not read as a template. */
function fillIn(template: string, values: Values, formats: Formats = {}): string {
  return template.replace(PLACEHOLDER, (whole, name: string, format = '') => {
    const text = String(values[name] ?? whole);
    return formats[format]?.(text) ?? text;
  });
}

/**
 * `language` is asked at each use, so one translator follows a reader who switches. It gives plain text.
 * Tests supply their own `catalogueIn`.
 */
export function makeTranslator<
  Name extends CatalogueName,
  English extends Catalogue = (typeof english)[Name],
>(
  name: Name,
  language: () => Language,
  catalogueIn = (language: Language): Catalogue => catalogues[language][name],
): Translator<NoInfer<English>, Name> {
  const current = () => {
    const catalogue = catalogueIn(language());
    if (!catalogue) throw new Error(`The catalogue "${name}" has not been loaded.`);
    return catalogue;
  };
  const find = (key: string, values: Values = {}) => {
    const { count } = values;
    const form = typeof count === 'number' ? pluralOf(count, language()) : 'other';
    const catalogue = current();
    const found = [`${key}_${form}`, key, `${key}_other`].find((each) => Object.hasOwn(catalogue, each));
    return found && fillIn(catalogue[found] ?? '', values, catalogues[language()].formats);
  };
  const translate = (key: string, values?: Values) => find(key, values) ?? key;
  return Object.assign(translate, { find, catalogue: name });
}
