// Writes a release's folder in `stored`, by playing release-scenes.ts on that release's own build:
//
//   npx tsx test/records/store-release.ts PATH_OF_A_BUILT_CHECKOUT
//
// It needs PostgreSQL and Redis. Run it once for each release, after adding scenes for whatever is new in it.
import { deepStrictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededChance } from '@turnhall/shared/chance/chance';
import pg from 'pg';
import { startDatabases } from '../../scripts/cluster/databases.js';
import { findProgram } from '../../scripts/programs.js';
import { startServerProcess } from '../support/server-process.ts';
import { register, Visitor } from '../support/visitor.ts';
import { playScenes } from './release-scenes.ts';
import {
  fetchAs,
  playAtRandom,
  readExports,
  readLists,
  readView,
  STORED,
  writeStored,
} from './stored-release.ts';

const NAMES = { ada: 'Ada', bora: '보라', cy: 'Cy "the O\'Neil"', di: 'Di', fan: 'Fan', lurker: 'Lurker' };
const BOT_PACE_MS = 1000;
const SCHEMA = 'stored_release';

/** What the scenes use to drive a server. It notes every room, and every request that may be sent again. */
async function direct(server) {
  const { url, child } = server;
  const notes = { identities: {}, rooms: {}, requests: [] };
  const visitors = [];
  const chance = seededChance(1);

  async function turnClock(turn, ms) {
    child.send({ turn, ms });
    [notes.killedAt] = await once(child, 'message');
  }
  const pass = (ms) => turnClock('advance', ms);

  function connect(identity) {
    visitors.push(new Visitor(url, identity));
    return visitors.at(-1).connected();
  }

  async function enrol(name, identity) {
    notes.identities[name] = identity;
    const visitor = await connect(identity);
    const ask = visitor.ask.bind(visitor);
    visitor.ask = async (request, payload) => {
      if (!payload.id) return ask(request, payload);
      await pass(70);
      const answer = await ask(request, payload);
      if (answer.ok && request !== 'room:match') notes.requests.push({ by: name, request, payload, answer });
      return answer;
    };
    return visitor;
  }

  function play(room, people, turns) {
    async function waitForBot(v) {
      await pass(BOT_PACE_MS);
      while (people[0].rooms[room].v === v) await sleep(10);
    }
    return playAtRandom(room, people, { turns, chance, waitForBot });
  }

  const people = {};
  for (const [key, name] of Object.entries(NAMES)) people[key] = await enrol(key, await register(url, name));
  return {
    ...people,
    url,
    notes,
    connect,
    enrol,
    play,
    pass,
    freeze: (ms) => turnClock('jump', ms),
    close: () => visitors.map((visitor) => visitor.close()),
  };
}

/** Each room as its seated players, its host, a spectator who chats, a silent one and a stranger are given it. */
async function lookAround({ url, notes: { identities, rooms }, connect }) {
  const lists = await readLists(url, identities);
  const viewers = { stranger: await connect() };
  for (const [name, identity] of Object.entries(identities)) viewers[name] = await connect(identity);
  const seen = {};
  for (const [title, room] of Object.entries(rooms)) {
    const { state } = await fetchAs(undefined, `${url}/api/rooms/${room}`);
    const views = {};
    for (const [name, viewer] of Object.entries(viewers)) {
      const seats = Object.values(state.seats).filter(({ player }) => player && player.id === viewer.id);
      // Joining would take a seat back from its stand-in.
      if (state.status === 'playing' && seats.some(({ bot }) => bot)) continue;
      if (seats.length > 0 || viewer.id === state.host || ['fan', 'lurker', 'stranger'].includes(name))
        views[name] = await readView(viewer, room);
    }
    seen[title] = { room, views, exports: await readExports(url, room, state.game) };
  }
  return { lists, rooms: seen };
}

/** Plays the scenes, kills the server, and stores what was seen. `storeData` gets the dead server. */
async function playAndKill(database, env, storeData) {
  const server = await startServerProcess({
    command: join(checkout, 'dist/turnhall.js'),
    nodeFlags: ['--import', new URL('release-clock.js', import.meta.url).href],
    env: { ...env, BOT_PACE_MS },
  });
  let director;
  try {
    director = await direct(server);
    await playScenes(director);
    const seen = await lookAround(director);
    deepStrictEqual(await lookAround(director), seen, 'The rooms must be at rest before the kill.');
    await server.kill('SIGKILL');
    storeData(server);
    writeStored(`${release}/${database}-seen.json`, JSON.stringify({ ...director.notes, ...seen }));
  } finally {
    director?.close();
    await server.stop();
  }
}

/** Without psql's own commands and the schema's name, so that any client can load it into any schema. */
function dump(databaseUrl) {
  const flags = ['--schema', SCHEMA, '--rows-per-insert', '500', '--no-owner', '--no-privileges'];
  return execFileSync(findProgram('pg_dump'), [...flags, databaseUrl], { maxBuffer: Infinity })
    .toString()
    .replace(/^(\\|SET |SELECT pg_catalog\.set_config|CREATE SCHEMA ).*\n/gm, '')
    .replaceAll(`${SCHEMA}.`, '');
}

if (process.argv.length !== 3) throw new Error('Give the path of a built checkout of the release.');
const checkout = resolve(process.argv[2]);
const { version } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
const commit = execFileSync('git', ['rev-parse', '--short=7', 'HEAD'], { cwd: checkout }).toString().trim();
const release = `${version}-${commit}`;
if (existsSync(join(STORED, release))) throw new Error(`${release} is stored already, and must not change.`);

const { urls, stop } = await startDatabases();
try {
  await playAndKill('sqlite', {}, ({ dataDir }) => {
    for (const file of readdirSync(dataDir))
      writeStored(`${release}/sqlite/${file}`, readFileSync(join(dataDir, file)));
  });
  const client = new pg.Client(urls.databaseUrl);
  await client.connect();
  await client.query(`create schema ${SCHEMA}`).finally(() => client.end());
  const env = {
    DATABASE_URL: `${urls.databaseUrl}?options=${encodeURIComponent(`-c search_path=${SCHEMA}`)}`,
    REDIS_URL: urls.redisUrl,
  };
  await playAndKill('postgres', env, () => writeStored(`${release}/postgres.sql`, dump(urls.databaseUrl)));
} finally {
  await stop();
}
console.log(`Stored ${release}.`);
