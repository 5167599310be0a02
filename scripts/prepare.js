// npm runs this after an install and before a pack. Under --omit=dev there are no tools, and nothing is built.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { markFresh, packagesDigest, root } from './freshness.js';

if (['esbuild', 'typescript', 'vite'].every((tool) => existsSync(join(root, 'node_modules', tool)))) {
  if (existsSync(join(root, 'package-lock.json'))) markFresh('install', packagesDigest());
  await import('./build.js');
}
