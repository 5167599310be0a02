// Tells whether the installed packages and the build match their sources. It has no dependencies.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const STAMPS = { install: 'node_modules/.turnhall-installed', build: 'dist/.built' };

function filesUnder(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    if (entry.name === 'node_modules' || /\.test(-kit)?\.ts$/.test(entry.name)) return [];
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesUnder(path) : [path];
  });
}

function digestOf(files, extra = '') {
  const hash = createHash('sha256').update(extra);
  for (const file of files.sort()) hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

/** A native module is built for one version of Node on one kind of machine. */
export function packagesDigest() {
  return digestOf(['package-lock.json'], `${process.versions.modules} ${process.platform} ${process.arch}`);
}

export function sourcesDigest() {
  return digestOf(['package.json', ...['shared', 'server', 'client', 'scripts'].flatMap(filesUnder)]);
}

export function isFresh(what, digest) {
  const stamp = join(root, STAMPS[what]);
  return existsSync(stamp) && readFileSync(stamp, 'utf8') === digest;
}

export function markFresh(what, digest) {
  writeFileSync(join(root, STAMPS[what]), digest);
}
