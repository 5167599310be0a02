// How much one node holds. The load generator is one process too, so each table says how busy it was.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { accepted } from '../support/visitor.ts';
import { dial, turnhall } from './contenders.ts';
import { closeMatches, openMatch, openMatches, playFlatOut } from './match.ts';
import { usageOf } from './measured-process.ts';
import { scriptedGames } from './scripts.ts';
import { median, printTable, quantile, round, spread } from './statistics.ts';

/** The last needs 19,000 open files in each process. */
const STEPS = [1000, 2500, 5000, 7500, 9500];
const [MOVE_EVERY_MS, MOVES_A_STEP, GOOD_P99_MS] = [5000, 5, 50];
/** After this much silence the room client asks for the room's version, so these clients do too. */
const HEARTBEAT_MS = 3000;

async function withServer(task) {
  const server = await turnhall.start();
  await task(server).finally(() => server.stop());
}

/** The 99th percentile since it was last read. */
async function readLagMs(url) {
  const page = await (await fetch(`${url}/metrics`)).text();
  return 1000 * /^turnhall_event_loop_lag_seconds (.*)/m.exec(page)[1];
}

/** The share of a core that the server and this process use during `task`, and how they stall. */
async function loadDuring({ child, url }, task) {
  await readLagMs(url);
  const delay = monitorEventLoopDelay({ resolution: 1 });
  const [before, own, start] = [await usageOf(child), process.cpuUsage(), performance.now()];
  delay.enable();
  await task();
  delay.disable();
  const [after, { user, system }, ms] = [
    await usageOf(child),
    process.cpuUsage(own),
    performance.now() - start,
  ];
  const share = (us) => `${Math.round(us / ms / 10)}%`;
  return {
    seconds: ms / 1000,
    server: share(after.cpuBeforeUs - before.cpuUs),
    generator: share(user + system),
    serverLagMs: round(await readLagMs(url)),
    stallMs: round(delay.max / 1e6),
    megabytes: Math.round(after.rss / 1e6),
  };
}

async function playSlowly(matches, samples) {
  const start = performance.now();
  const play = async (match, index) => {
    for (let move = 0; move < MOVES_A_STEP; move++) {
      await sleep(start + (move + index / matches.length) * MOVE_EVERY_MS - performance.now());
      samples.push(await match.play());
      if (move === MOVES_A_STEP - 1) return;
      await sleep(HEARTBEAT_MS);
      await match.table.askVersion();
    }
  };
  await Promise.all(matches.map(play));
}

export const measureCapacity = () =>
  withServer(async (server) => {
    const games = scriptedGames(STEPS.at(-1), STEPS.length * MOVES_A_STEP + 2);
    const [matches, rows] = [[], []];
    for (const count of STEPS) {
      const added = await openMatches(turnhall, server, games.slice(matches.length, count));
      await playFlatOut(added, 2);
      matches.push(...added);
      const samples = [];
      const load = await loadDuring(server, () => playSlowly(matches, samples));
      const p99 = quantile(samples, 0.99);
      rows.push([
        round(count),
        round(median(samples)),
        round(p99),
        load.server,
        load.serverLagMs,
        load.megabytes,
        load.generator,
        load.stallMs,
      ]);
      if (p99 > GOOD_P99_MS) break;
    }
    await closeMatches(matches);
    printTable(
      'Live games on one node, each with two sockets and a move every 5 s',
      [
        'Games',
        'median, ms',
        'p99, ms',
        "server's CPU",
        'its lag, p99, ms',
        'its memory, MB',
        "generator's CPU",
        'its longest stall, ms',
      ],
      rows,
    );
  });

export const measureCrowd = () =>
  withServer(async (server) => {
    const [game] = scriptedGames(1, 40);
    const match = await openMatch(turnhall, server, game, 5000);
    await playFlatOut([match], 10);
    const [opponent, everyone] = [[], []];
    const load = await loadDuring(server, async () => {
      while (everyone.length < 30) {
        const start = performance.now();
        opponent.push(await match.play());
        everyone.push(performance.now() - start);
      }
    });

    await closeMatches([match]);
    printTable(
      'A move with 5,000 spectators, ms',
      [
        'to the opponent',
        'to the last spectator',
        "other rooms' wait, p99",
        "server's CPU",
        "generator's CPU",
      ],
      [[spread(opponent), spread(everyone), load.serverLagMs, load.server, load.generator]],
    );
  });

export const measureReconnection = () =>
  withServer(async (server) => {
    const matches = await openMatches(turnhall, server, scriptedGames(1000, 20));
    await playFlatOut(matches, 20);
    const clients = matches.flatMap(({ table }) =>
      table.tokens.map((token) => ({ token, room: table.room })),
    );
    const loads = [];
    while (loads.length < 3) {
      await server.kill('SIGKILL');
      await server.restart();
      const comeBack = async ({ token, room }) => {
        const { state } = accepted(
          await dial(server.url, token).emitWithAck('room:join', { room, since: 22 }),
        );
        if (state.turn !== 21) throw new Error(`Room ${room} has lost a move.`);
      };
      loads.push(await loadDuring(server, () => Promise.all(clients.map(comeBack))));
    }
    printTable(
      '2,000 clients come back at once after kill -9',
      ['seconds until all are in their games', "server's CPU", "generator's CPU"],
      [[spread(loads.map(({ seconds }) => seconds)), loads[1].server, loads[1].generator]],
    );
  });
