import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const root = fileURLToPath(new URL('../..', import.meta.url));
const ENTRY = `
  import './test/support/thread-games.ts';
  export * from '@turnhall/server/app/worker';
  export { default } from '@turnhall/server/app/worker';`;

/** Builds the server's own thread script, with the tests' games added to its list, once for a whole run. */
export default function setUp(project) {
  const outfile = `${root}node_modules/.cache/turnhall/worker-${process.pid}.mjs`;
  buildSync({
    stdin: { contents: ENTRY, resolveDir: root },
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    external: ['zod', 'esbuild', '@exodus/*', 'edmonds-blossom-fixed', '@noble/*'],
  });
  project.provide('workerScript', outfile);
  return () => rmSync(outfile);
}
