import { setTimeout as sleep } from 'node:timers/promises';
import { startCluster } from '../../scripts/cluster/cluster.js';
import { launchChromium } from '../browser/chromium.ts';
import { playOut, startGame } from '../browser/steps.ts';
import { until } from '../endurance/kill-rounds.ts';
import { ALL_KINDS, busyGames } from '../support/busy-games.ts';
import { NODE_SETTINGS } from './nodes.ts';
import { pluck, printTable, spread } from './statistics.ts';

const GAMES = 100;
/** Answers that the dead node had already sent arrive within this, and do not count. */
const IN_FLIGHT_MS = 200;
const OPENING = ['e2e4 e7e5', 'g1f3 b8c6', 'f1c4 g8f6'];

async function secondsOf(task) {
  const start = performance.now();
  await task();
  return (performance.now() - start) / 1000;
}

/**
 * Seconds until every player has had a command acknowledged: as a rule, and after `kill -9` of a node.
 * Players who are being timed stop thinking, so that their own delay does not count.
 */
async function timePlayers(cluster, node, thinkMs) {
  let since = Number.NEGATIVE_INFINITY;
  let games;
  async function think(index) {
    const end = performance.now() + thinkMs;
    while (performance.now() < end && (!games || games.haveBothActedSince(index, since))) await sleep(50);
  }
  games = await busyGames(cluster.url, GAMES, ALL_KINDS, think);
  const indexes = [...Array(GAMES).keys()];
  async function allAct() {
    since = performance.now() + IN_FLIGHT_MS;
    await until(() => indexes.every((index) => games.haveBothActedSince(index, since)), 'Play');
  }
  await until(games.mark(10), 'Play');
  const usual = await secondsOf(allAct);
  await until(games.mark(2), 'Play');
  const killed = await secondsOf(() => node.stop('SIGKILL').then(allAct));
  await games.stop();
  await node.start();
  return { usual, killed };
}

/** Seconds for a move by each side, by pointer, under 100 other games. Nothing if neither page was on that node. */
async function timeBrowsers(cluster, node, browser) {
  const games = await busyGames(cluster.url, GAMES, ALL_KINDS, () => sleep(1000));
  const newPage = () => browser.newPage({ baseURL: cluster.url, locale: 'en-GB' });
  const table = await startGame(await newPage(), await newPage());
  const pages = [table.white, table.black];
  let newLinks = 0;
  for (const page of pages) page.on('websocket', () => newLinks++);
  await playOut(table, OPENING[0]);
  const usual = await secondsOf(() => playOut(table, OPENING[1]));
  const killed = await secondsOf(() => node.stop('SIGKILL').then(() => playOut(table, OPENING[2])));
  await Promise.all([games.stop(), ...pages.map((page) => page.close())]);
  await node.start();
  return newLinks > 0 ? [{ usual, killed }] : [];
}

export async function measureFailover() {
  const browser = await launchChromium();
  const cluster = await startCluster(3, { env: NODE_SETTINGS });
  try {
    const rows = [];
    for (const [pace, thinkMs] of Object.entries({
      'an action a second in each game': 1000,
      'flat out': 0,
    })) {
      const samples = [];
      for (const node of cluster.nodes) samples.push(await timePlayers(cluster, node, thinkMs));
      rows.push([pace, spread(pluck(samples, 'usual')), spread(pluck(samples, 'killed'))]);
    }
    const samples = [];
    for (let kill = 0; kill < 12 && samples.length < 3; kill++)
      samples.push(...(await timeBrowsers(cluster, cluster.nodes[kill % 3], browser)));
    rows.push(['two people in Chromium', spread(pluck(samples, 'usual')), spread(pluck(samples, 'killed'))]);
    printTable(
      `Seconds until every player has moved, ${GAMES} games on three nodes`,
      ['Pace', 'as a rule', 'after kill -9'],
      rows,
    );
  } finally {
    await browser.close();
    await cluster.stop();
  }
}
