import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { PROGRAMS } from './scripts/cluster/databases.js';
import { findProgram } from './scripts/programs.js';
import { SHORT_LIVED } from './test/support/server-process.ts';

const missing = PROGRAMS.filter((name) => !findProgram(name)).join(' and ');
if (missing && process.env.CI)
  throw new Error(`CI must test on PostgreSQL and Redis, and cannot find ${missing}.`);
if (missing)
  console.error(`\n!!! SKIPPED every test on PostgreSQL and Redis: install ${missing} to run them.\n`);

const usual = {
  // Generous, because a timeout only ends a test that hangs: speed is the benchmarks' affair.
  testTimeout: 180_000,
  hookTimeout: 120_000,
  // Loading the server's modules again for each file would take longer than most files do.
  isolate: false,
  // Vitest's own loader turns each use of an import into a lookup, which makes the rules several times slower.
  server: { deps: { external: [/\/(shared|server)\/src\/(?!.*\.test(-kit)?\.ts$)/] } },
  execArgv: ['--import', 'tsx', ...SHORT_LIVED],
  expect: { poll: { timeout: 60_000, interval: 50 } },
};

/** These replace one of the page's modules, so they share theirs with no other file. */
const apart = { ...usual, name: 'apart', isolate: true, include: ['test/rules/forecasts.test.ts'] };

const onSqlite = {
  ...usual,
  name: 'sqlite',
  include: ['{shared,server,client}/src/**/*.test.ts', 'test/**/*.test.ts'],
  exclude: ['**/node_modules/**', 'test/cluster/**', ...apart.include],
};

/** The room suite again, unchanged, and what only several nodes can show. */
const onPostgres = {
  ...usual,
  name: 'postgres',
  include: [
    'test/{rooms,cluster}/**/*.test.ts',
    'test/records/stored.test.ts',
    'test/browser/lasting/*.test.ts',
  ],
  // Without the programs the tests are still collected, so that they count as skipped.
  ...(missing
    ? { runner: './test/support/skipping-runner.ts' }
    : { globalSetup: './test/support/shared-databases.ts' }),
};

/** Files with browsers or server processes take longest, so they go first, and none is left running alone at the end. */
class LongestFirst extends BaseSequencer {
  override async sort(files) {
    const isLong = ({ moduleId }) => /test\/(browser|process)\//.test(moduleId);
    const sorted = await super.sort(files);
    return [...sorted.filter(isLong), ...sorted.filter((file) => !isLong(file))];
  }
}

export default defineConfig({
  test: {
    // Every test waits for a server or a browser, so the cores are kept busy only by more files than there are cores.
    maxWorkers: availableParallelism() + 2,
    sequence: { sequencer: LongestFirst },
    globalSetup: './test/support/worker-script.ts',
    reporters: ['default', './test/support/count-reporter.ts'],
    projects: [onSqlite, onPostgres, apart].map((test) => ({ test })),
  },
});
