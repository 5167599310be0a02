// A server that has been in use for a long time.
import { join } from 'node:path';
import { SqliteConnection } from '@turnhall/server/storage/sqlite/connection';
import { turnhall } from './contenders.ts';
import { openMatch, playFlatOut } from './match.ts';
import { scriptedGames } from './scripts.ts';
import { printTable, spread } from './statistics.ts';

const PLIES = 20;

/** Starts Turnhall with `count` stored rooms, all copies of one finished game. */
export async function startWithArchive(count) {
  const server = await turnhall.start();
  const match = await openMatch(turnhall, server, scriptedGames(1, PLIES)[0]);
  await playFlatOut([match], PLIES);
  await match.table.resign();
  match.close();
  await server.kill('SIGTERM');
  const db = new SqliteConnection(join(server.dataDir, 'turnhall.sqlite'));
  db.exec('pragma journal_mode = MEMORY');
  db.exec(`
    create temp table copies as
      with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${count - 1})
      select n, printf('A%06d', n) as copy from numbers;
    insert into rooms select copy, game, status, 1 as listed, played, created_at - n, updated_at,
      replace(summary, code, copy) from copies, rooms;
    insert into snapshots select copy, kind, creator, null, due_at, v, replace(snapshot, code, copy) from copies, snapshots;
    insert into members select copy, player, ended, created_at - n, imported from copies, members;
    create temp table entries as select * from log;
    insert into log select copy, v, at, sender, command_id, input, events from copies cross join entries;`);
  db.close();
  await server.restart();
  return server;
}

export async function measureStart() {
  const rows = [];
  for (const count of [2, 100_000]) {
    const server = await startWithArchive(count);
    const samples = [];
    try {
      while (samples.length < 5) {
        await server.kill('SIGKILL');
        const start = performance.now();
        await server.restart();
        const answers = await Promise.all(
          ['/readyz', '/api/rooms/A000001'].map((path) => fetch(server.url + path)),
        );
        if (!answers.every(({ ok }) => ok)) throw new Error('The server is not ready.');
        samples.push((performance.now() - start) / 1000);
      }
    } finally {
      await server.stop();
    }
    rows.push([count.toLocaleString('en'), spread(samples)]);
  }
  printTable('From a cold start to a stored room served', ['Stored rooms', 'seconds'], rows);
}
