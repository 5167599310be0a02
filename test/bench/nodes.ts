import { readdirSync, readFileSync } from 'node:fs';
import { startCluster } from '../../scripts/cluster/cluster.js';
import { until } from '../endurance/kill-rounds.ts';
import { ALL_KINDS, busyGames } from '../support/busy-games.ts';
import { turnhall } from './contenders.ts';
import { inBatches, openMatch } from './match.ts';
import { scriptedGames } from './scripts.ts';
import { median, printTable, round, spread } from './statistics.ts';

const REPEATS = 3;
/** Each of three nodes does only a third of the work, and so takes that much longer to warm up. */
const WARM_UPS = 3;
/** Answers that the dead node had already sent arrive within this, and do not count. */
const IN_FLIGHT_MS = 200;
const PLIES = 60;
const ENV = { RATE_LIMITS: 'off', LOG_LEVEL: 'warn' };
/** Linux counts CPU time in hundredths of a second. */
const US_A_TICK = 10_000;

/** The CPU microseconds of a process with its children, living and dead. */
function cpuOf({ pid }) {
  let ticks = 0;
  for (const id of readdirSync('/proc').filter(Number)) {
    try {
      const fields = readFileSync(`/proc/${id}/stat`, 'utf8').split(') ').at(-1).split(' ').map(Number);
      if (Number(id) === pid || fields[1] === pid) ticks += fields[11] + fields[12] + fields[13] + fields[14];
    } catch {
      // It ended while the list was being read.
    }
  }
  return ticks * US_A_TICK;
}

async function readMeters({ nodes, postgres, redis }) {
  const pages = await Promise.all(nodes.map(async ({ url }) => (await fetch(`${url}/metrics`)).text()));
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  const metric = (name) =>
    sum(pages.map((page) => Number(new RegExp(`^turnhall_${name}_total (.*)`, 'm').exec(page)[1])));
  const cpu = [sum(nodes.map(({ child }) => cpuOf(child))), cpuOf(postgres.child), cpuOf(redis.child)];
  return [...cpu, sum(cpu), metric('database_round_trips'), metric('redis_sent'), metric('redis_received')];
}

/** Each player connects to the node after the opponent's, so with several nodes every move crosses between two. */
async function costOfMove(cluster, games) {
  const urls = cluster.nodes.map(({ url }) => url);
  const serverFor = (index) => ({
    url: urls[0],
    playerUrls: [urls[index % urls.length], urls[(index + 1) % urls.length]],
  });
  const matches = await inBatches(games.length, (index) =>
    openMatch(turnhall, serverFor(index), games[index]),
  );
  const before = await readMeters(cluster);
  await Promise.all(
    matches.map(async (match) => {
      for (let ply = 0; ply < PLIES; ply++) await match.play();
    }),
  );
  const after = await readMeters(cluster);
  for (const match of matches) await match.check();
  for (const match of matches) await match.close();
  return after.map((value, index) => (value - before[index]) / (games.length * PLIES));
}

/** Seconds until all 200 players of 100 games have each had a command acknowledged: as a rule, and after `kill -9`. */
async function timeFailover(cluster) {
  const games = await busyGames(cluster.url, 100, ALL_KINDS);
  async function timeRound() {
    const start = performance.now();
    await until(() => games.haveAllActedSince(start + IN_FLIGHT_MS), 'Play');
    return (performance.now() - start) / 1000;
  }
  const [usual, killed] = [[], []];
  for (const node of cluster.nodes) {
    await until(games.mark(6), 'Play');
    usual.push(await timeRound());
    await node.stop('SIGKILL');
    killed.push(await timeRound());
    await node.start();
  }
  await games.stop();
  return { usual, killed };
}

export async function measureNodes() {
  const games = scriptedGames(150, PLIES);
  const clusters = [];
  try {
    for (const count of [1, 2, 3]) clusters.push(await startCluster(count, { env: ENV }));
    const samples = clusters.map(() => []);
    for (let repeat = -WARM_UPS; repeat < REPEATS; repeat++) {
      for (const [index, cluster] of clusters.entries()) {
        const sample = await costOfMove(cluster, games);
        if (repeat >= 0) samples[index].push(sample);
      }
    }
    const column = (runs, index) => runs.map((run) => run[index]);
    printTable(
      'A move on PostgreSQL and Redis, 150 busy games',
      [
        'Nodes',
        'nodes, µs',
        'PostgreSQL, µs',
        'Redis, µs',
        'all, µs',
        'round trips',
        'notes sent',
        'notes heard',
      ],
      samples.map((runs, index) => [
        index + 1,
        ...runs[0].map((_, meter) =>
          meter === 3 ? spread(column(runs, meter)) : round(median(column(runs, meter))),
        ),
      ]),
    );
    console.log(
      `\nThree nodes cost ${round(median(column(samples[2], 3)) / median(column(samples[1], 3)))} times as much as two.`,
    );
    const { usual, killed } = await timeFailover(clusters[2]);
    console.log(
      `All players of 100 games act within ${spread(usual)} s, and after kill -9 of a node within ${spread(killed)} s.`,
    );
  } finally {
    for (const cluster of clusters) await cluster.stop();
  }
}
