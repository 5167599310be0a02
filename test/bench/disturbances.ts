import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { noChance } from '@turnhall/shared/chance/chance';
import { chess } from '@turnhall/shared/games/chess/game';
import { writePgn } from '@turnhall/shared/games/chess/pgn/write';
import { register, Visitor } from '../support/visitor.ts';
import { turnhall } from './contenders.ts';
import { pacedLatencies } from './latency.ts';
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

async function p99Of(server, onStart) {
  return quantile(await pacedLatencies(turnhall, server, games, MOVES_A_SECOND, { onStart }), 0.99);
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
      while (samples.length < REPEATS) samples.push(await p99Of(server));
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

const COSTLY_THINGS = {
  commands: 'keeps 5,000 commands in flight',
  joins: 'joins a game of 3,000 plies, 100 times at once',
  exports: 'exports that game as text, 50 times at once',
  uploads: 'uploads such games, three files at once',
  listings: 'lists 100 rooms, 50 times at once',
  rooms: 'opens rooms, as 70 players at once',
  chat: 'sends the longest chat lines to 500 sockets of its own',
  connections: 'opens and closes sockets, 100 at once',
};

/** Each run has an address of its own, so that its quotas are whole. */
function compareWithClient(kind) {
  // The limits are on, but the benchmark's own players do more than one address may.
  const env = { RATE_LIMITS: 'on', TRUST_PROXY: '1', RATE_ADDRESS_PLAYERS: '9999' };
  return withServer(env, async (server) => {
    const [quiet, busy, accepted] = [[], [], []];
    for (let repeat = 1; repeat <= REPEATS; repeat++) {
      const client = fork(
        new URL('costly-client.js', import.meta.url),
        [server.url, kind, `192.0.2.${repeat}`],
        { execArgv: [] },
      );
      await once(client, 'message');
      quiet.push(await p99Of(server));
      busy.push(await p99Of(server, () => client.send('go')));
      client.send('count');
      accepted.push((await once(client, 'message'))[0]);
      client.kill('SIGKILL');
      await once(client, 'exit');
    }
    if (accepted.includes(0)) throw new Error(`The server accepted none of the ${kind}.`);
    const title = `one client ${COSTLY_THINGS[kind]} (${median(accepted)} accepted)`;
    return [title, spread(quiet), spread(busy), round(median(busy) / median(quiet))];
  });
}

export async function measureDisturbances() {
  const rows = [await compareWithBots()];
  for (const kind of Object.keys(COSTLY_THINGS)) rows.push(await compareWithClient(kind));
  printTable(
    `Move to opponent at ${MOVES_A_SECOND} moves a second, p99 in ms`,
    ['Meanwhile', 'quiet', 'disturbed', 'ratio'],
    rows,
  );
}

/** With a sign, a comment, an arrow, a clock and a variation at every fourth move. */
function toAnnotatedPgn({ moves }) {
  const options = chess.options.parse({});
  let { state } = chess.setup(options, noChance);
  const nodes = moves.map((move, ply) => {
    const play = (action) => chess.apply(state, state.turn, action, noChance);
    const [step, other] = [{ type: 'move', move }, chess.legal(state)[0]].map(play);
    state = step.state;
    const marks = [{ from: 'e2', to: 'e4', ink: 'red' }];
    const notes = { nags: [1], comment: 'A plan.', marks, clock: 60_000, variations: [other.events] };
    return { ...step.events[0], ...(ply % 8 === 0 && notes) };
  });
  return writePgn({ ...options, tags: {}, tree: { moves: nodes } });
}

export async function measureImports() {
  const hundred = scriptedGames(100, 80).map(toAnnotatedPgn);
  const live = scriptedGames(20, 80);
  const rows = [];
  for (const count of [500, 5000]) {
    await withServer({}, async (server) => {
      const [seconds, slowest] = [[], []];
      const peakMb = () =>
        /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.child.pid}/status`, 'utf8'))[1] / 1024;
      const before = peakMb();
      // Each is another game, since one that is there already is not stored.
      const body = Array.from({ length: count }, (_, n) => `[Board "${n}"]\n${hundred[n % 100]}`).join('');
      async function upload() {
        const { token } = await register(server.url, 'Importer');
        const start = performance.now();
        const response = await fetch(`${server.url}/api/imports`, {
          method: 'POST',
          body,
          headers: { authorization: `Bearer ${token}` },
        });
        const imported = (await response.json()).games.filter(
          ({ plies, duplicate }) => plies === 80 && !duplicate,
        );
        if (imported.length !== count) throw new Error(`Only ${imported.length} of ${count} games came in.`);
        seconds.push((performance.now() - start) / 1000);
      }
      while (slowest.length < REPEATS)
        slowest.push(Math.max(...(await pacedLatencies(turnhall, server, live, 50, { during: upload }))));
      const perGame = round((1000 * median(seconds)) / count);
      rows.push([
        count,
        round(body.length / 2 ** 20),
        spread(seconds),
        perGame,
        round(peakMb() - before),
        spread(slowest),
      ]);
    });
  }
  printTable(
    'Importing annotated games of 80 plies',
    ['Games', 'MB', 'seconds', 'ms a game', 'peak memory added, MB', 'slowest live move meanwhile, ms'],
    rows,
  );
}
