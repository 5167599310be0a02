import { fileURLToPath } from 'node:url';
import { openStorage } from '@turnhall/server/app/open-storage';
import { startService } from '@turnhall/server/app/service';
import { systemEntropy } from '@turnhall/server/system/entropy';
import { readSettings } from '@turnhall/server/system/settings';
import { games } from '@turnhall/shared/games/list';
import { pino } from 'pino';
import { expect, inject, onTestFinished } from 'vitest';
import { freePort } from '../../scripts/programs.js';
import { openBackend } from './backend.ts';
import { handClock } from './hand-clock.ts';
import { odds } from './odds.ts';
import { accepted, register, Visitor } from './visitor.ts';

const built = (name) => fileURLToPath(new URL(`../../dist/${name}`, import.meta.url));

/**
 * A real service in this process, on a real database and real sockets, with a clock that the test turns.
 * With `beside`, it is another node of that stage's database. `closeWith` is given the function that closes it.
 */
export async function openStage({
  env = {},
  entropy = systemEntropy,
  extraGames = [],
  threadScript = inject('workerScript'),
  beside,
  closeWith = onTestFinished,
} = {}) {
  const backend = beside?.backend ?? (await openBackend());
  const visitors = [];
  const stage = {
    backend,
    clock: beside?.clock ?? handClock(),
    url: '',
    service: undefined,
    store: undefined,
    logged: [],

    async start() {
      const flags = { host: '127.0.0.1', port: stage.service?.port ?? (await freePort()) };
      const settings = readSettings(flags, { RATE_LIMITS: 'off', ...backend.env, ...env });
      const log = pino({ level: 'trace' }, { write: (line) => stage.logged.push(line) });
      Object.assign(stage, await openStorage(settings, stage.clock, log, built('writer.js')));
      stage.service = await startService({
        settings,
        games: [...games, odds, ...extraGames],
        outside: [],
        store: stage.store,
        bus: stage.bus,
        clock: stage.clock,
        entropy,
        logger: log,
        workerScript: threadScript,
        pageDir: built('page'),
      });
      stage.url = `http://127.0.0.1:${stage.service.port}`;
    },

    async restart(downMs = 0) {
      await stage.service.close();
      stage.clock.jump(downMs);
      await stage.start();
    },

    /** Lets a long time pass with the server up, but without running every second's work on the way. */
    async passTime(ms) {
      stage.clock.jump(ms);
      await stage.store.heartbeat.beat(stage.clock.now(), 2 * ms);
      await stage.clock.advance(2000);
    },

    /** A socket for an identity, or without one. */
    connect(identity, options) {
      const visitor = new Visitor(stage.url, identity, options);
      visitors.push(visitor);
      return visitor.connected();
    },

    async player(name, options) {
      return stage.connect(await register(stage.url, name), options);
    },

    async watcher(room, identity) {
      const visitor = await stage.connect(identity);
      accepted(await visitor.join(room));
      return visitor;
    },

    async get(path, token) {
      const headers = { connection: 'close', ...(token ? { authorization: `Bearer ${token}` } : {}) };
      const response = await fetch(stage.url + path, { headers });
      return { status: response.status, body: await response.json() };
    },

    /** A request to the API. The answer's fields come with its `status`, and the `cookie` that it set. */
    async call(method, path, { token, body, headers } = {}) {
      const response = await fetch(`${stage.url}/api${path}`, {
        method,
        headers: { connection: 'close', ...(token && { authorization: `Bearer ${token}` }), ...headers },
        body: typeof body === 'string' ? body : JSON.stringify(body),
      });
      const [setCookie] = response.headers.getSetCookie();
      const fields = response.status === 204 ? {} : await response.json();
      return { ...fields, status: response.status, setCookie, cookie: setCookie?.split(';')[0] };
    },

    /** Another node, where the database allows several, and otherwise this one. */
    otherNode: async () => (stage.bus ? openStage({ env, beside: stage }) : stage),

    /** Polls while a little time passes, for what is throttled or has to reach another node. */
    soon: (read) => expect.poll(() => stage.clock.advance(250).then(read)),

    /** Makes a room, and seats a new player, named after the seat, in each of `seats`. The first is the host. */
    async table(game, options, seats) {
      const players = {};
      let room;
      for (const seat of seats) {
        players[seat] = await stage.player(seat);
        room ??= await players[seat].create(game, options);
        await players[seat].join(room);
        await players[seat].must(room, { type: 'sit', seat });
      }
      return { room, ...players };
    },

    async chess(options) {
      const table = await stage.table('chess', options, ['white', 'black']);
      const play = async (...moves) => {
        for (const move of moves) {
          const [seat] = (await table.white.state(table.room)).toAct;
          accepted(await table[seat].act(table.room, seat, { type: 'move', move }));
        }
      };
      return { ...table, play };
    },
  };
  closeWith(async () => {
    for (const visitor of visitors) visitor.close();
    await stage.service.close();
    if (!beside) await backend.remove();
  });
  await stage.start();
  return stage;
}

/** What to match a refusal against. */
export function refusal(code, reason) {
  return { ok: false, error: reason ? { code, reason } : { code } };
}
