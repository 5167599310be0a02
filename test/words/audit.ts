import { join } from 'node:path';
import { findLookups } from './lookups.ts';

const stemOf = (key) => key.replace(/_(zero|one|two|few|many|other)$/, '');
const nameOf = (code) => new Intl.DisplayNames('en', { type: 'language' }).of(code);
const holesIn = (text) => [...text.matchAll(/{{(.*?)}}/g)].map(([, hole]) => hole.split(/, */));
const namesIn = (text) => [...new Set(holesIn(text).map(([name]) => name))].sort();

function* compare(en, other, language, formats) {
  for (const [key, english] of Object.entries(en)) {
    if (!english) yield `${key} is missing in English`;
    if (key.endsWith('_one')) {
      const plural = en[`${stemOf(key)}_other`];
      if (plural === undefined) yield `${key} has no plural`;
      else if (namesIn(english).some((name) => !namesIn(plural).includes(name)))
        yield `${key} has a placeholder that its plural lacks`;
    } else if (!other[key]) yield `${key} is missing in ${language}`;
    else if (`${namesIn(english)}` !== `${namesIn(other[key])}`)
      yield `${key} has {${namesIn(english)}} in English and {${namesIn(other[key])}} in ${language}`;
  }
  for (const [key, text] of Object.entries(other)) {
    if (!Object.hasOwn(en, key) && (key === stemOf(key) || !Object.hasOwn(en, `${stemOf(key)}_other`)))
      yield `${key} is missing in English`;
    for (const [, format] of holesIn(text))
      if (format !== undefined && !Object.hasOwn(formats, format))
        yield `${key} has the unknown format ${format}`;
  }
}

/** Where a key is made from data, the part that the data supplies must be a word that the code has somewhere. */
function* checkUse(en, lookups, words) {
  const keys = [...new Set(Object.keys(en).map(stemOf))];
  const reaches = ({ pattern }, key) =>
    pattern
      .exec(key)
      ?.slice(1)
      .every((part) => part === undefined || words.has(part));
  for (const key of keys) if (!lookups.some((lookup) => reaches(lookup, key))) yield `${key} is never used`;
  for (const { pattern, text } of lookups)
    if (!keys.some((key) => pattern.test(key))) yield `${text} is asked for, and missing`;
}

/** All that is wrong in these languages' catalogues, and in their use by the `src` of these workspaces. */
export function auditCatalogues(root, workspaces, { en, ...others }) {
  const { lookups, words } = findLookups(workspaces.map((name) => join(root, name, 'tsconfig.json')));
  const names = new Set([en, ...Object.values(others)].flatMap(Object.keys));
  names.delete('formats');
  return [...names].flatMap((name) => {
    const english = en[name] ?? {};
    const own = lookups.filter(({ catalogue }) => catalogue === name);
    const differences = Object.entries(others).flatMap(([code, language]) => [
      ...compare(english, language[name] ?? {}, nameOf(code), language.formats ?? {}),
    ]);
    return [...differences, ...checkUse(english, own, words)].map((fault) => `${name}: ${fault}`);
  });
}
