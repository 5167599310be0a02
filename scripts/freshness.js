// Tells whether the installed packages and the build match their sources. It has no dependencies.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

export const LOCK_FILE = join(root, 'package-lock.json');

const INSTALL_STAMP = join(root, 'node_modules/.turnhall-installed');
const BUILD_STAMP = join(root, 'dist/.built');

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

/** Some packages are binaries for one kind of machine. */
function packagesDigest() {
  return digestOf(['package-lock.json'], `${process.platform} ${process.arch}`);
}

export function sourcesDigest() {
  return digestOf(['package.json', ...['shared', 'server', 'client', 'scripts'].flatMap(filesUnder)]);
}

/** Names that begin with a dot are left out, because tools keep their caches under them. */
function installedFiles(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    if (entry.name.startsWith('.')) return [];
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? installedFiles(path) : [path];
  });
}

const readStamp = (stamp) => (existsSync(stamp) ? readFileSync(stamp, 'utf8') : '');

/** Whether the lock file's packages were installed, and none of their files has gone since. */
export function isInstalled() {
  const [digest, ...files] = readStamp(INSTALL_STAMP).split('\n');
  if (digest !== packagesDigest()) return false;
  const present = new Set(installedFiles('node_modules'));
  return files.every((file) => present.has(file));
}

/** Call it only after a build has worked: npm reports success even if a tool's binary could not be fetched. */
export function markInstalled() {
  writeFileSync(INSTALL_STAMP, [packagesDigest(), ...installedFiles('node_modules')].join('\n'));
}

export function isBuilt() {
  return readStamp(BUILD_STAMP) === sourcesDigest();
}

export function markBuilt(digest) {
  writeFileSync(BUILD_STAMP, digest);
}
