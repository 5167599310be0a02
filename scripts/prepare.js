// npm runs this after an install and before a pack. Under --omit=dev there are no tools, and nothing is built.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isBuilt, isInstalled, LOCK_FILE, markInstalled, root } from './freshness.js';

const hasTools = ['esbuild', 'typescript', 'vite'].every((tool) =>
  existsSync(join(root, 'node_modules', tool)),
);

if (hasTools && existsSync(LOCK_FILE) && !(isInstalled() && isBuilt())) {
  await import('./build.js');
  markInstalled();
}
