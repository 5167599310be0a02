import { existsSync } from 'node:fs';

/** A folder of public test files, which are not part of the project; undefined, loudly, where it is absent. */
export function publicData(name) {
  const folder = new URL(`../../../shared/data/${name}/`, import.meta.url);
  if (existsSync(folder)) return folder;
  process.stderr.write(`\n!!! SKIPPED the tests of ../shared/data/${name}, which is absent.\n`);
  return undefined;
}
