import { existsSync } from 'node:fs';

const PUBLIC_DATA = new URL('../../../shared/data/', import.meta.url);

/** A folder of public test files, which are not part of the project; undefined, loudly, where it is absent. */
export function publicData(name) {
  const folder = new URL(`${name}/`, PUBLIC_DATA);
  if (existsSync(folder)) return folder;
  process.stderr.write(`\n!!! SKIPPED the tests of ../shared/data/${name}, which is absent.\n`);
  return undefined;
}

/** Whether a test has no files to read. Suites of public files are known by their title, "the public … files". */
export function lacksPublicData(fullName) {
  return /(^|> )the public \S+ files\b.* > /.test(fullName) && !existsSync(PUBLIC_DATA);
}
