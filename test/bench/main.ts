// npm run bench -- NAME... runs only those parts. With --chart, `moves` also draws the chart of docs/performance.md.
import { parseArgs } from 'node:util';
import { measureStart } from './archive.ts';
import { measureCapacity, measureCrowd, measureReconnection } from './capacity.ts';
import { measureClubs } from './clubs.ts';
import { measureLatency, measureMoves, measureSpectators } from './comparisons.ts';
import { measureDisturbances, measureImports } from './disturbances.ts';
import { measureFailover } from './failover.ts';
import { measureBattles, measureMemory } from './kinds.ts';
import { measureIdleViewers, measureNodes } from './nodes.ts';
import { measurePage } from './page.ts';
import { compareTrees, fuzzAtLength } from './pgn.ts';
import { measureReview } from './review.ts';
import { measureRules } from './rules.ts';
import { measureScaling } from './scaling.ts';
import { measureSlowFlush } from './slow-flush.ts';
import { measureSlowGames } from './slow-games.ts';
import { measureTournaments } from './tournaments.ts';

const { values, positionals } = parseArgs({
  options: { chart: { type: 'boolean' } },
  allowPositionals: true,
});

const PARTS = {
  moves: () => measureMoves(values.chart),
  spectators: measureSpectators,
  latency: measureLatency,
  flush: measureSlowFlush,
  scaling: measureScaling,
  memory: measureMemory,
  rules: measureRules,
  page: measurePage,
  battles: measureBattles,
  start: measureStart,
  slow: measureSlowGames,
  clubs: measureClubs,
  tournaments: measureTournaments,
  capacity: measureCapacity,
  crowd: measureCrowd,
  reconnection: measureReconnection,
  imports: measureImports,
  disturbances: measureDisturbances,
  nodes: measureNodes,
  idle: measureIdleViewers,
  failover: measureFailover,
};
/** These judge quality and not speed, and run only when they are named. */
const CHECKS = { trees: compareTrees, fuzz: fuzzAtLength, review: measureReview };
const ALL = { ...PARTS, ...CHECKS };
const names = positionals.length > 0 ? positionals : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(ALL, name));
if (unknown) throw new Error(`There is no part "${unknown}"; choose among ${Object.keys(ALL).join(', ')}.`);
for (const name of names) {
  // One part's failure must not cost the rest of the hour.
  await ALL[name]().catch((error) => {
    console.error(`\nThe part "${name}" failed.`, error);
    process.exitCode = 1;
  });
}
