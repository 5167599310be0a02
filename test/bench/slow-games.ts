// What stored slow games cost a server while nobody looks at them.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SqliteConnection } from '@turnhall/server/storage/sqlite/connection';
import { accepted, register, Visitor } from '../support/visitor.ts';
import { turnhall } from './contenders.ts';
import { costOf, usageOf } from './measured-process.ts';
import { median, pluck, printTable, ratios, round, spread } from './statistics.ts';

const COUNTS = [10_000, 100_000];
const OWN_GAMES = 20;
const MOVES = 'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7'.split(' ');
/** Long enough to hold one run of the clean-up. */
const IDLE_SECONDS = 62;
const LISTS = 300;

/** Copies of one running game. Ada has a few of them, and each of the others is between two players of its own. */
async function startWithSlowGames(count) {
  const server = await turnhall.start();
  const enter = async (name) => new Visitor(server.url, await register(server.url, name)).connected();
  const seats = { white: await enter('Ada'), black: await enter('Bora') };
  const room = await seats.white.create('chess', { turnDays: 7 }, { listed: false });
  for (const [seat, player] of Object.entries(seats)) {
    await player.join(room);
    await player.must(room, { type: 'sit', seat });
  }
  for (const [ply, move] of MOVES.entries()) {
    const seat = ply % 2 ? 'black' : 'white';
    accepted(await seats[seat].act(room, seat, { type: 'move', move }));
  }
  for (const player of Object.values(seats)) player.close();
  await server.kill('SIGTERM');
  const db = new SqliteConnection(join(server.dataDir, 'turnhall.sqlite'));
  db.exec(`pragma journal_mode = MEMORY;
    create temp table copies as
      with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${count - 1})
      select n, printf('A%06d', n) as copy, iif(n % ${count / OWN_GAMES} = 0, '', n) as suffix from numbers;
    insert into rooms select copy, game, status, listed, played, created_at - n, updated_at - n,
      replace(summary, code, copy) from copies, rooms;
    insert into snapshots select copy, kind, creator, null, due_at + n, v, replace(snapshot, code, copy)
      from copies, snapshots;
    insert into members select copy, player || suffix, ended, created_at - n, imported from copies, members;
    insert into players (id, name, created_at) select id || suffix, name, created_at from copies, players where suffix <> '';
    insert into tokens (hash, player, device, cookie_hash, last_seen_at)
      select hash || suffix, player || suffix, device, cookie_hash || suffix, last_seen_at from copies, tokens where suffix <> '';
    create temp table entries as select * from log;
    insert into log select copy, v, at, sender, command_id, input, events from copies cross join entries;`);
  db.close();
  await server.restart();

  async function list() {
    const headers = { authorization: `Bearer ${seats.white.identity.token}` };
    const { rooms } = await (await fetch(`${server.url}/api/players/me/rooms`, { headers })).json();
    if (rooms.filter(({ yourTurn }) => yourTurn).length !== OWN_GAMES) throw new Error('The list is wrong.');
  }
  return Object.assign(server, { list });
}

async function startMs(server) {
  await server.kill('SIGKILL');
  const start = performance.now();
  await server.restart();
  await server.list();
  return performance.now() - start;
}

async function listUs(server) {
  const listAll = async () => {
    for (let asked = 0; asked < LISTS; asked++) await server.list();
  };
  return (await costOf(server, LISTS, listAll)).cpuUs;
}

const idleUs = async (server) => (await costOf(server, IDLE_SECONDS, () => sleep(1000 * IDLE_SECONDS))).cpuUs;
const heapMb = async ({ child }) => (await usageOf(child, 'memory')).heapUsed / 2 ** 20;

export async function measureSlowGames() {
  const servers = [];
  try {
    for (const count of COUNTS) servers.push(await startWithSlowGames(count));
    const inTurn = async (measure) => [await measure(servers[0]), await measure(servers[1])];
    const together = (measure) => Promise.all(servers.map(measure));
    const rows = [];
    for (const [title, rounds, run, measure] of [
      ['From a cold start to a list served, ms', 7, inTurn, startMs],
      ['Idle CPU, µs a second', 3, together, idleUs],
      ['Idle heap, MB', 1, together, heapMb],
      [`CPU for one list of ${OWN_GAMES} games, µs`, 7, inTurn, listUs],
    ]) {
      const pairs = [];
      while (pairs.length < rounds) pairs.push(await run(measure));
      const [few, many] = [pluck(pairs, 0), pluck(pairs, 1)];
      rows.push([title, spread(few), spread(many), round(median(ratios(many, few)))]);
    }
    printTable(
      'Stored slow games',
      ['', ...COUNTS.map((count) => count.toLocaleString('en')), 'ratio'],
      rows,
    );
  } finally {
    for (const server of servers) await server.stop();
  }
}
