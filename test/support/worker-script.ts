import { mkdirSync, renameSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const root = fileURLToPath(new URL('../..', import.meta.url));
const ENTRY = `
  import './test/support/thread-games.ts';
  export * from '@turnhall/server/app/worker';
  export { default } from '@turnhall/server/app/worker';`;

let script;

/** The server's own thread script, with the tests' games added to its list. */
export function workerScript() {
  if (script) return script;
  const folder = `${root}node_modules/.cache/turnhall`;
  mkdirSync(folder, { recursive: true });
  const outfile = `${folder}/${process.pid}.mjs`;
  buildSync({
    stdin: { contents: ENTRY, resolveDir: root },
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    external: ['zod', 'esbuild', '@exodus/*', 'edmonds-blossom-fixed', '@noble/*'],
  });
  // Test files run side by side, and a rename leaves none of them with half a script.
  script = `${folder}/worker.mjs`;
  renameSync(outfile, script);
  return script;
}
