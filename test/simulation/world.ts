import { wireServices } from '@turnhall/server/app/wiring';
import { think } from '@turnhall/server/bots/thought';
import { hangUp, requestAnswerer } from '@turnhall/server/socket/handlers';
import { migrate } from '@turnhall/server/storage/migrations';
import { SqliteConnection } from '@turnhall/server/storage/sqlite/connection';
import { runTogether, sqliteWriter } from '@turnhall/server/storage/sqlite/writer';
import { makeStore } from '@turnhall/server/storage/store';
import { failureFor, StorageFault } from '@turnhall/server/system/errors';
import { readSettings } from '@turnhall/server/system/settings';
import { pick, seededChance } from '@turnhall/shared/chance/chance';
import { games } from '@turnhall/shared/games/list';
import { Kysely, SqliteDialect } from 'kysely';
import { pino } from 'pino';
import { handClock } from '../support/hand-clock.ts';
import { addLeagues } from '../support/league.ts';
import { unreliableBus } from './bus.ts';

/** Lets every promise that can settle do so. Nothing in the world waits for anything else. */
const settle = () => new Promise(setImmediate);
const never = () => new Promise(() => {});

/** The real rooms on a real database, with time, chance and every failure drawn from one seed. */
export async function openWorld(seed, nodes) {
  const chance = seededChance(seed);
  const hand = handClock();
  const clock = {
    now: hand.now,
    after: (ms, task) =>
      hand.after(ms, () => {
        task();
        return settle();
      }),
  };
  const db = new SqliteConnection(':memory:');
  const queries = new Kysely({ dialect: new SqliteDialect({ database: db }) });
  await migrate(queries, 'sqlite');
  const write = sqliteWriter(db);
  const word = () =>
    chance
      .below(2 ** 32)
      .toString(36)
      .toUpperCase();

  const servers = new Set();

  const world = {
    db,
    /** The first column of a query's rows. */
    column: (query, ...parameters) =>
      db
        .prepare(query)
        .all(parameters)
        .map((row) => Object.values(row)[0]),
    clock,
    chance,
    word,
    /** While true, things go wrong. */
    stormy: false,
    running: () => [...servers],
    sleep: (ms) => new Promise((resolve) => clock.after(ms, resolve)),
    /** How often each kind of mishap has happened. */
    mishaps: {},
    errors: [],
    pass: (ms) => settle().then(() => hand.advance(ms)),

    befalls(mishap, percent) {
      const happens = world.stormy && chance.below(1000) < 10 * percent;
      if (happens) world.mishaps[mishap] = (world.mishaps[mishap] ?? 0) + 1;
      return happens;
    },

    /** Calls a running server, and lets time pass until it has answered. */
    async ask(call) {
      const answer = call(pick(chance, world.running()));
      const waiting = Symbol('waiting');
      while ((await Promise.race([answer, settle().then(() => waiting)])) === waiting) await world.pass(10);
      return answer;
    },

    async boot() {
      const server = { hangUps: new Set() };
      const isAlive = () => servers.has(server);
      // A crashed server's timers never fire, and its writes never land or return.
      const ownClock = { now: clock.now, after: (ms, task) => clock.after(ms, () => isAlive() && task()) };
      const pause = () => new Promise((resolve) => ownClock.after(chance.below(20), resolve));
      const store = makeStore(queries, {
        write: never,
        together: async (...queries) =>
          void runTogether(
            db,
            queries.map((query) => query.compile()),
          ),
        pace: () => 0,
        close() {},
      });
      store.commit = async (commit) => {
        // Few commits make a room or touch a job, so a crash aims at them.
        const crashHere = async () => {
          const isRare = commit.created || commit.jobs || commit.finishedJob;
          if (isRare && world.befalls(commit.created ? 'crash at a new room' : 'crash at a job', 8))
            world.crash(server);
          await pause();
        };
        await crashHere();
        if (world.befalls('failed write', 3)) throw new StorageFault('The disk is full.');
        const [result] = write([commit]);
        await crashHere();
        if (world.befalls('lost write answer', 3)) throw new StorageFault('The answer was lost.');
        return result;
      };
      // The real one waits for a batch, in real time.
      const isPast = (code, v) =>
        pause().then(() => world.column('select v from log where code = ? and v > ?', code, v).length > 0);
      store.log = new Proxy(store.log, { get: (table, name) => (name === 'isPast' ? isPast : table[name]) });
      const bus = nodes > 1 ? unreliableBus(world, word()) : undefined;
      const log = pino({ level: 'error' }, { write: (line) => world.errors.push(line) });
      const { services, prepare, run } = wireServices({
        settings: readSettings({}, { RATE_LIMITS: 'off', BOT_PACE_MS: '200', MAX_EVENTS_IN_ANSWER: '20' }),
        games,
        store,
        bus,
        clock: ownClock,
        // The real one rests in real time.
        fairQueue: { enter: pause },
        entropy: {
          playerId: word,
          token: word,
          roomCode: word,
          clubCode: word,
          tournamentCode: word,
          seed: () => `seed-${word()}`,
        },
        outside: [],
        bots: {
          ask: async (question) =>
            think(games, { ...question, situation: { ...question.situation, level: 'easy' } }),
        },
        logger: log,
      });
      // It would sample the real event loop for as long as the process lives.
      services.metrics.stop();
      const answer = requestAnswerer(services);
      Object.assign(server, {
        services,
        bus,
        clock: ownClock,
        leagues: addLeagues(services.rooms),
        answer: async (...request) =>
          Promise.resolve(answer(...request)).catch((error) => failureFor(error, log)),
        hangUp: (caller) => hangUp(services, caller),
      });
      await prepare();
      servers.add(server);
      run();
    },

    /** The server starts again a few seconds later. */
    crash(server) {
      if (!servers.delete(server)) return;
      for (const cut of [...server.hangUps]) cut();
      clock.after(chance.below(6000), world.boot);
    },
  };
  for (let node = 0; node < nodes; node++) await world.boot();
  return world;
}
