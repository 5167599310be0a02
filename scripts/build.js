// Builds dist/: the `turnhall` command and the page. `--server` leaves the page as it is.
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build as bundle } from 'esbuild';
import { markFresh, root, sourcesDigest } from './freshness.js';

const dist = join(root, 'dist');
const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

async function buildServer() {
  mkdirSync(dist, { recursive: true });
  for (const name of readdirSync(dist)) if (name !== 'page') rmSync(join(dist, name), { recursive: true });
  await bundle({
    absWorkingDir: root,
    entryPoints: { turnhall: 'server/src/cli/main.ts', 'bot-worker': 'server/src/bots/worker.ts' },
    outdir: dist,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: Object.keys(dependencies),
    banner: { js: '#!/usr/bin/env node' },
    logLevel: 'warning',
  });
  chmodSync(join(dist, 'turnhall.js'), 0o755);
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
  await buildPage();
  markFresh('build', digest);
}
