import { fileURLToPath } from 'node:url';
import { noChance } from '@turnhall/shared/chance/chance';
import { chess } from '@turnhall/shared/games/chess/game';
import { register, Visitor } from '../support/visitor.ts';
import { turnhall } from './contenders.ts';
import { pacedLatencies } from './latency.ts';
import { startScript } from './measured-process.ts';
import { scriptedGames } from './scripts.ts';
import { median, printTable, quantile, round, spread } from './statistics.ts';

// How people's games fare while the server is busy with something else.

const REPEATS = 3;
const MOVES_A_SECOND = 200;
const games = scriptedGames(20, 50);

async function withServer(env, task) {
  const server = await turnhall.start(env);
  try {
    await pacedLatencies(turnhall, server, games, 3 * MOVES_A_SECOND);
    return await task(server);
  } finally {
    await server.stop();
  }
}

/** `disturb` starts the trouble, and returns the function that ends it. */
function compare(title, env, disturb) {
  return withServer(env, async (server) => {
    const p99 = async () => quantile(await pacedLatencies(turnhall, server, games, MOVES_A_SECOND), 0.99);
    const [quiet, busy] = [[], []];
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      quiet.push(await p99());
      const stop = await disturb(server);
      busy.push(await p99().finally(stop));
    }
    return [title, spread(quiet), spread(busy), round(median(busy) / median(quiet))];
  });
}

async function startBotGames({ url }) {
  const host = await new Visitor(url, await register(url, 'Host')).connected();
  for (let index = 0; index < 20; index++) {
    const game = ['chess', 'planets', 'heroes'][index % 3];
    const room = await host.create(game);
    const { state } = await host.ask('room:join', { room });
    for (const each of Object.keys(state.seats))
      await host.must(room, { type: 'bot', seat: each, level: 'hard' });
    if (game !== 'chess') await host.must(room, { type: 'start' });
  }
  return host;
}

/** Bots cannot be called off, so the quiet runs come first. */
function compareWithBots() {
  return withServer({}, async (server) => {
    const p99s = async () => {
      const samples = [];
      while (samples.length < REPEATS)
        samples.push(quantile(await pacedLatencies(turnhall, server, games, MOVES_A_SECOND), 0.99));
      return samples;
    };
    const quiet = await p99s();
    const host = await startBotGames(server);
    const before = host.all('room:update').length;
    const busy = await p99s();
    const updates = host.all('room:update').slice(before);
    host.close();
    if (updates.length === 0 || updates.some(({ patch }) => patch.outcome))
      throw new Error('The bots were not all playing.');
    return [
      `20 games of hard bots (${updates.length} moves)`,
      spread(quiet),
      spread(busy),
      round(median(busy) / median(quiet)),
    ];
  });
}

async function startFlood({ url }) {
  const flooder = await new Visitor(url, await register(url, 'Flooder')).connected();
  const room = await flooder.create('chess');
  flooder.close();
  return (
    await startScript(fileURLToPath(new URL('flooder.js', import.meta.url)), [
      url,
      flooder.identity.token,
      room,
    ])
  ).stop;
}

export async function measureDisturbances() {
  // The limits are on, but the benchmark's own players are more than one address may make in an hour.
  const guarded = { RATE_LIMITS: 'on', TRUST_PROXY: '1', RATE_ADDRESS_PLAYERS: '9999' };
  printTable(
    `Move to opponent at ${MOVES_A_SECOND} moves a second, p99 in ms`,
    ['Meanwhile', 'quiet', 'disturbed', 'ratio'],
    [await compareWithBots(), await compare('one client floods', guarded, startFlood)],
  );
}

function toPgn({ moves }) {
  const options = chess.options.parse({});
  let { state } = chess.setup(options, noChance);
  const steps = moves.map((move) => {
    const step = chess.apply(state, state.turn, { type: 'move', move }, noChance);
    state = step.state;
    return step;
  });
  return chess.formats.pgn.write({ room: 'BENCH', createdAt: 0, options, seats: {}, steps });
}

export function measureImports() {
  return withServer({}, async (server) => {
    const { token } = await register(server.url, 'Importer');
    const hundred = scriptedGames(100, 80).map(toPgn).join('');
    const live = scriptedGames(20, 80);
    const rows = [];
    for (const count of [500, 5000]) {
      const [seconds, slowest] = [[], []];
      async function upload() {
        const start = performance.now();
        const body = hundred.repeat(count / 100);
        const response = await fetch(`${server.url}/api/imports`, {
          method: 'POST',
          body,
          headers: { authorization: `Bearer ${token}` },
        });
        const imported = (await response.json()).games.filter(({ plies }) => plies === 80);
        if (imported.length !== count) throw new Error(`Only ${imported.length} of ${count} games came in.`);
        seconds.push((performance.now() - start) / 1000);
      }
      while (slowest.length < REPEATS)
        slowest.push(Math.max(...(await pacedLatencies(turnhall, server, live, 50, upload))));
      rows.push([count, spread(seconds), round((1000 * median(seconds)) / count), spread(slowest)]);
    }
    printTable(
      'Importing games of 80 plies',
      ['Games', 'seconds', 'ms a game', 'slowest live move meanwhile, ms'],
      rows,
    );
  });
}
