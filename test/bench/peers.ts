import { execSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';

const folder = new URL('../peers/', import.meta.url);

/** Imports a file of the peers' package, which is installed only when a benchmark first needs it. */
export function importFromPeers(file) {
  const [wanted, installed] = ['package-lock.json', 'node_modules/.package-lock.json'].map(
    (name) => new URL(name, folder),
  );
  if (!existsSync(installed) || statSync(installed).mtimeMs < statSync(wanted).mtimeMs)
    execSync('npm ci --no-audit --ignore-scripts', { cwd: folder, stdio: 'inherit' });
  return import(new URL(file, folder).href);
}
