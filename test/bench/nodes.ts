import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { startCluster } from '../../scripts/cluster/cluster.js';
import { accepted } from '../support/visitor.ts';
import { dial, turnhall } from './contenders.ts';
import { takeTurns } from './interleave.ts';
import { closeMatches, inBatches, openMatch, playFlatOut } from './match.ts';
import { scriptedGames } from './scripts.ts';
import { median, pluck, printTable, ratios, round, spread } from './statistics.ts';

const REPEATS = 7;
/** Each of three nodes does only a third of the work, and so takes that much longer to warm up. */
const WARM_UPS = 3;
const PLIES = 60;
const ASK_EVERY_MS = 3000;
const ASKS = 6;
export const NODE_SETTINGS = { RATE_LIMITS: 'off', LOG_LEVEL: 'warn' };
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
  await playFlatOut(matches, PLIES);
  const after = await readMeters(cluster);
  // Or sweeps for these games' deadlines would fall into a later run.
  await Promise.all(matches.map(({ table }) => table.resign()));
  await closeMatches(matches);
  return after.map((value, index) => (value - before[index]) / (games.length * PLIES));
}

export async function measureNodes() {
  const games = scriptedGames(150, PLIES);
  const clusters = [];
  try {
    for (const count of [1, 2, 3]) clusters.push(await startCluster(count, { env: NODE_SETTINGS }));
    const samples = await takeTurns(
      clusters.map((cluster) => () => costOfMove(cluster, games)),
      { warmUps: WARM_UPS, repeats: REPEATS },
    );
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
          meter === 3 ? spread(pluck(runs, meter)) : round(median(pluck(runs, meter))),
        ),
      ]),
    );
    console.log(
      `\nThree nodes cost ${spread(ratios(pluck(samples[2], 3), pluck(samples[1], 3)))} times as much as two.`,
    );
  } finally {
    for (const cluster of clusters) await cluster.stop();
  }
}

/** Round trips a second to the database, from both nodes, while the viewers of one room ask as the page does. */
async function idleRoundTrips(cluster, viewers) {
  const { table } = await openMatch(turnhall, { url: cluster.nodes[0].url }, scriptedGames(1, 2)[0]);
  const { room } = table;
  const sockets = await inBatches(viewers, async (index) => {
    const socket = dial(cluster.nodes[(index + 1) % 2].url);
    accepted(await socket.emitWithAck('room:join', { room }));
    return socket;
  });
  await sleep(ASK_EVERY_MS);
  const start = performance.now();
  const before = await readMeters(cluster);
  await Promise.all(
    sockets.map(async (socket, index) => {
      for (let times = 0; times < ASKS; times++) {
        await sleep(start + (times + index / viewers) * ASK_EVERY_MS - performance.now());
        accepted(await socket.emitWithAck('room:version', { room }));
      }
    }),
  );
  await sleep(start + ASKS * ASK_EVERY_MS - performance.now());
  const roundTrips = (await readMeters(cluster))[4] - before[4];
  for (const socket of sockets) socket.close();
  await table.resign();
  table.close();
  return (1000 * roundTrips) / (performance.now() - start);
}

export async function measureIdleViewers() {
  const cluster = await startCluster(2, { env: NODE_SETTINGS });
  try {
    const rows = [];
    for (const viewers of [1, 1000]) rows.push([viewers, round(await idleRoundTrips(cluster, viewers))]);
    printTable('Idle viewers of one room, on two nodes', ['Viewers', 'round trips a second'], rows);
  } finally {
    await cluster.stop();
  }
}
