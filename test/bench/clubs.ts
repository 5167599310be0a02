// What a change costs in a small club and in a large one, and whether a wall of boards keeps up.
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../browser/chromium.ts';
import { openClub } from '../support/club.ts';
import { accepted } from '../support/visitor.ts';
import { turnhall } from './contenders.ts';
import { costOf } from './measured-process.ts';
import { scriptedGames } from './scripts.ts';
import { median, pluck, printTable, quantile, ratios, round, spread } from './statistics.ts';

const CHANGES = 192;
const RUNS = 5;
const BOARDS = 30;
const PLIES = 30;
const MOVE_EVERY_MS = 1000;

const namesOf = (count) => Array.from({ length: count }, (_, index) => `Member ${index}`);

async function startClub(members, viewers) {
  const server = await turnhall.start();
  const { club, organiser, people } = await openClub(server, ...namesOf(members - 1));
  let [heard, onHeard] = [0, () => {}];
  for (const { socket } of [organiser, ...people].slice(0, viewers)) {
    socket.offAny().on('club:update', () => onHeard(++heard));
    accepted(await socket.emitWithAck('club:join', { club }));
  }
  let changes = 0;
  /** A renaming is the costliest small change: it checks every name, and copies the roster. */
  async function change() {
    const goal = heard + viewers;
    const allHeard = new Promise((resolve) => {
      onHeard = (count) => count >= goal && resolve();
    });
    await organiser.order({
      type: 'rename',
      member: people[++changes % people.length].member,
      name: `Name ${changes}`,
    });
    await allHeard;
  }
  async function changeAll() {
    for (let made = 0; made < CHANGES; made++) await change();
  }
  return {
    measure: async () => (await costOf(server, CHANGES * viewers, changeAll)).cpuUs,
    stop() {
      for (const each of [organiser, ...people]) each.close();
      return server.stop();
    },
  };
}

async function measureChanges() {
  const sizes = [
    [100, 100],
    [1000, 1000],
    [1000, 100],
  ];
  const clubs = [];
  const runs = [];
  try {
    for (const size of sizes) clubs.push(await startClub(...size));
    for (let run = 0; run <= RUNS; run++) {
      const costs = [];
      for (const club of clubs) costs.push(await club.measure());
      // The first run only warms up.
      if (run > 0) runs.push(costs);
    }
  } finally {
    for (const club of clubs) await club.stop();
  }
  const rows = sizes.map((size, index) => [
    ...size.map(round),
    spread(pluck(runs, index)),
    round(median(ratios(pluck(runs, index), pluck(runs, 0)))),
  ]);
  printTable('A change in a club', ['Members', 'Viewers', 'CPU for each viewer, µs', 'ratio'], rows);
}

/** From a move's sending until Chromium has put it into the page. Both run on this machine, and share its clock. */
async function measureWall() {
  const server = await turnhall.start();
  const browser = await launchChromium();
  const { club, organiser, people, seat } = await openClub(server, ...namesOf(2 * BOARDS));
  try {
    const options = { clock: { initialSeconds: 600, incrementSeconds: 0 } };
    const tables = [];
    for (const { moves } of scriptedGames(BOARDS, PLIES)) {
      const [white, black] = people.slice(2 * tables.length);
      tables.push({
        moves,
        white,
        black,
        room: await seat('chess', { white: [white], black: [black] }, { options }),
      });
    }
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    await page.goto(`${server.url}/c/${club}/wall`);
    await page
      .locator('.wall-board .chess-picture')
      .nth(BOARDS - 1)
      .waitFor();
    await page.evaluate(`window.shownAt = {};
      new MutationObserver((changes) => {
        for (const { target } of changes) shownAt[target.pathname + target.dataset.turn] = Date.now();
      }).observe(document.body, { subtree: true, attributeFilter: ['data-turn'] })`);
    const sentAt = {};
    await Promise.all(
      tables.map(async ({ room, moves, ...players }, index) => {
        await sleep((index * MOVE_EVERY_MS) / BOARDS);
        for (const [ply, move] of moves.slice(0, PLIES).entries()) {
          const seat = ply % 2 ? 'black' : 'white';
          sentAt[`/r/${room}${ply + 2}`] = Date.now();
          const command = { type: 'act', seat, turn: ply + 1, action: { type: 'move', move } };
          await Promise.all([players[seat].must(room, command), sleep(MOVE_EVERY_MS)]);
        }
      }),
    );
    const shownAt = await page.evaluate('shownAt');
    const delays = Object.entries(sentAt).flatMap(([key, at]) => (shownAt[key] ? shownAt[key] - at : []));
    const row = [
      `${delays.length} of ${Object.keys(sentAt).length}`,
      ...[0.5, 0.99].map((share) => quantile(delays, share)),
    ];
    printTable(
      `A wall of ${BOARDS} boards, each with a move a second`,
      ['Moves shown', 'median, ms', 'p99, ms'],
      [row],
    );
  } finally {
    for (const each of [organiser, ...people]) each.close();
    await browser.close();
    await server.stop();
  }
}

export async function measureClubs() {
  await measureChanges();
  await measureWall();
}
