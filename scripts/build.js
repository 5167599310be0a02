// Builds dist/: the `turnhall` command, the package's exports with their types, and the page.
// `--server` leaves the page and the types as they are.
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build as bundle } from 'esbuild';
import { buildDeclarations } from './declarations.js';
import { markBuilt, root, sourcesDigest } from './freshness.js';

const dist = join(root, 'dist');
const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const library = readdirSync(join(root, 'server/src/library'))
  .filter((name) => name.endsWith('.ts'))
  .map((name) => `server/src/library/${name}`);

/** The exports that need Node. They lie beside the command, whose page and threads they use. */
const forNode = { server: 'server/src/library/node/server.ts', check: 'server/src/library/node/check.ts' };

const BUNDLING = {
  absWorkingDir: root,
  bundle: true,
  splitting: true,
  format: 'esm',
  target: 'node20',
  external: Object.keys(dependencies),
  logLevel: 'warning',
};

async function buildServer() {
  mkdirSync(dist, { recursive: true });
  for (const name of readdirSync(dist)) {
    if (name !== 'page' && name !== 'types') rmSync(join(dist, name), { recursive: true });
  }
  await bundle({
    ...BUNDLING,
    entryPoints: {
      turnhall: 'server/src/cli/main.ts',
      worker: 'server/src/app/worker.ts',
      writer: 'server/src/storage/sqlite/thread-script.ts',
      ...forNode,
    },
    outdir: dist,
    platform: 'node',
    banner: { js: '#!/usr/bin/env node' },
  });
  chmodSync(join(dist, 'turnhall.js'), 0o755);
  // Neutral, so that an import of Node's own modules fails the build: the exports must work in a page too.
  await bundle({ ...BUNDLING, entryPoints: library, outdir: join(dist, 'library'), platform: 'neutral' });
}

async function buildPage() {
  const { build } = await import('vite');
  await build({ configFile: join(root, 'client/vite.config.ts'), logLevel: 'warn' });
  compress(join(dist, 'page/assets'));
}

/** Once here, as tightly as can be, so that the server spends nothing on it. */
function compress(folder) {
  for (const name of readdirSync(folder).filter((file) => /\.(js|css|svg)$/.test(file))) {
    const bytes = readFileSync(join(folder, name));
    writeFileSync(join(folder, `${name}.br`), brotliCompressSync(bytes));
    writeFileSync(join(folder, `${name}.gz`), gzipSync(bytes, { level: 9 }));
  }
}

const digest = sourcesDigest();
await buildServer();
if (!process.argv.includes('--server')) {
  // Whatever the caller's environment says, the page is built for production.
  process.env.NODE_ENV = 'production';
  await Promise.all([
    buildDeclarations([...library, ...Object.values(forNode)], join(dist, 'types')),
    buildPage(),
  ]);
  markBuilt(digest);
}
