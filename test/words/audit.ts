import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isParticle } from '@turnhall/shared/words/particles';
import { findLookups } from './lookups.ts';

const stemOf = (key) => key.replace(/_(one|other)$/, '');
const holesIn = (text) => [...text.matchAll(/{{(.*?)}}/g)].map(([, hole]) => hole.split(/, */));
const namesIn = (text) => [...new Set(holesIn(text).map(([name]) => name))].sort();

function* compare(en, ko) {
  for (const [key, english] of Object.entries(en)) {
    if (!english) yield `${key} is missing in English`;
    if (key.endsWith('_one')) {
      const plural = en[`${stemOf(key)}_other`];
      if (plural === undefined) yield `${key} has no plural`;
      else if (namesIn(english).some((name) => !namesIn(plural).includes(name)))
        yield `${key} has a placeholder that its plural lacks`;
    } else if (!ko[key]) yield `${key} is missing in Korean`;
    else if (`${namesIn(english)}` !== `${namesIn(ko[key])}`)
      yield `${key} has {${namesIn(english)}} in English and {${namesIn(ko[key])}} in Korean`;
  }
  for (const [key, korean] of Object.entries(ko)) {
    if (!Object.hasOwn(en, key)) yield `${key} is missing in English`;
    for (const [, particle] of holesIn(korean))
      if (particle !== undefined && !isParticle(particle))
        yield `${key} has the unknown particle ${particle}`;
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

/** Finds each folder with an `en.ts` or a `ko.ts` in the `src` of these workspaces, and all that is wrong in it. */
export async function auditCatalogues(root, workspaces) {
  const files = workspaces.flatMap((name) =>
    readdirSync(join(root, name, 'src'), { recursive: true }).map((file) => join(name, 'src', file)),
  );
  const folders = [...new Set(files.filter((file) => /\/(en|ko)\.ts$/.test(file)).map(dirname))];
  const { lookups, words } = findLookups(workspaces.map((name) => join(root, name, 'tsconfig.json')));
  const faults = [];
  for (const folder of folders) {
    const fileOf = (language) => join(root, folder, `${language}.ts`);
    const load = async (language) =>
      existsSync(fileOf(language)) ? (await import(fileOf(language)))[language] : {};
    const [en, ko] = [await load('en'), await load('ko')];
    // The compiler folds the case of a path where the file system does.
    const own = lookups.filter(({ catalogue }) => catalogue.toLowerCase() === fileOf('en').toLowerCase());
    faults.push(...[...compare(en, ko), ...checkUse(en, own, words)].map((fault) => `${folder}: ${fault}`));
  }
  return { folders, faults };
}
