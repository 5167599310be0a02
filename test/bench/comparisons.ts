// The same seeded games through Turnhall and each of its peers.
import { closeSync, fdatasyncSync, mkdtempSync, openSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { barChart } from './chart.ts';
import { relay, turnhall } from './contenders.ts';
import { interleave } from './interleave.ts';
import { pacedLatencies } from './latency.ts';
import { costOfMove } from './move-cost.ts';
import { importFromPeers } from './peers.ts';
import { scriptedGames } from './scripts.ts';
import { median, pluck, printTable, quantile, ratios, round, spread } from './statistics.ts';

const CHART = new URL('../../docs/images/move-cost.svg', import.meta.url);
const MOVES_A_SECOND = 400;

async function everyone() {
  const { PEERS } = await importFromPeers('contenders.js');
  return [relay, turnhall, ...PEERS];
}

function printCosts(title, costs, unit, usInUnit) {
  const cpu = (samples) => pluck(samples, 'cpuUs').map((us) => us / usInUnit);
  printTable(
    title,
    ['Server', `CPU, ${unit}`, 'Turnhall ÷ this', 'bytes'],
    Object.entries(costs).map(([name, samples]) => [
      name,
      spread(cpu(samples)),
      name === turnhall.name ? '' : spread(ratios(cpu(costs[turnhall.name]), cpu(samples))),
      round(median(pluck(samples, 'bytes'))),
    ]),
  );
}

export async function measureMoves(drawsChart) {
  const games = scriptedGames(200, 80);
  const costs = await interleave(await everyone(), { warmUps: 2, repeats: 7 }, (contender, server) =>
    costOfMove(contender, server, games),
  );
  const title = 'Server CPU for a chess move, 200 busy games';
  printCosts(title, costs, 'µs', 1);
  if (!drawsChart) return;
  const bars = Object.entries(costs).map(([name, samples]) => ({
    label: name === turnhall.name ? `${name}, on disk` : name,
    samples: pluck(samples, 'cpuUs'),
    isOurs: name === turnhall.name,
  }));
  writeFileSync(CHART, barChart(title, 'µs', bars));
}

export async function measureSpectators() {
  const games = scriptedGames(1, 30);
  const costs = await interleave(await everyone(), { repeats: 5 }, (contender, server) =>
    costOfMove(contender, server, games, 1000),
  );
  printCosts('A move to 1,000 spectators', costs, 'ms', 1000);
}

/** Milliseconds to append a page and flush it, where the benchmark keeps its databases. */
function timeFlushes() {
  const folder = mkdtempSync(join(tmpdir(), 'turnhall-flush-'));
  const file = openSync(join(folder, 'pages'), 'w');
  const samples = Array.from({ length: 500 }, () => {
    const start = performance.now();
    writeSync(file, Buffer.alloc(4096, 1));
    fdatasyncSync(file);
    return performance.now() - start;
  });
  closeSync(file);
  rmSync(folder, { recursive: true });
  return samples;
}

export async function measureLatency() {
  const games = scriptedGames(50, 40);
  const runs = await interleave(await everyone(), { warmUps: 2, repeats: 5 }, async (contender, server) => {
    const samples = await pacedLatencies(contender, server, games, MOVES_A_SECOND);
    return { p50: median(samples), p99: quantile(samples, 0.99) };
  });
  printTable(
    `Move to opponent at ${MOVES_A_SECOND} moves a second, ms`,
    ['Server', 'median', 'p99'],
    Object.entries(runs).map(([name, run]) => [name, spread(pluck(run, 'p50')), spread(pluck(run, 'p99'))]),
  );
  const flushes = timeFlushes();
  const allowed = 2 * median(pluck(runs[relay.name], 'p99')) + median(flushes);
  console.log(
    `\nA flush takes ${round(median(flushes))} ms (p99 ${round(quantile(flushes, 0.99))}).`,
    `Twice the relay's p99 and one flush make ${round(allowed)} ms.`,
  );
}
