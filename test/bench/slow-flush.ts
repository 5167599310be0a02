// What others wait for while the disk takes its time over each commit.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { slowDisk } from '../support/slow-disk.ts';
import { turnhall } from './contenders.ts';
import { takeTurns } from './interleave.ts';
import { pacedLatencies } from './latency.ts';
import { openMatch } from './match.ts';
import { scriptedGames } from './scripts.ts';
import { median, pluck, printTable, quantile, spread } from './statistics.ts';

const FLUSH_MS = 10;
const MOVES_A_SECOND = 300;

/** Plays the games, and meanwhile asks for the version of a room that is at rest, a hundred times a second. */
async function sample(server, games) {
  const { table } = await openMatch(turnhall, server, games[0]);
  const reads = [];
  let isOver = false;
  let asking;
  async function ask() {
    while (!isOver) {
      const start = performance.now();
      await table.askVersion();
      reads.push(performance.now() - start);
      await sleep(10);
    }
  }
  const onStart = () => {
    asking = ask();
  };
  const moves = await pacedLatencies(turnhall, server, games, MOVES_A_SECOND, { onStart });
  isOver = true;
  await asking;
  table.close();
  return [reads, moves].flatMap((samples) => [median(samples), quantile(samples, 0.99)]);
}

export async function measureSlowFlush() {
  const folder = mkdtempSync(join(tmpdir(), 'turnhall-slow-'));
  const server = await turnhall.start({ ...slowDisk(folder), FLUSH_MS: String(FLUSH_MS) });
  try {
    const games = scriptedGames(50, 30);
    const [runs] = await takeTurns([() => sample(server, games)], { repeats: 5 });
    printTable(
      `With each flush ${FLUSH_MS} ms slower, at ${MOVES_A_SECOND} moves a second, ms`,
      ['', 'median', 'p99'],
      ['A request that writes nothing', 'Move to opponent'].map((name, row) => [
        name,
        ...[0, 1].map((column) => spread(pluck(runs, 2 * row + column))),
      ]),
    );
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}
