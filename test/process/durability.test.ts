import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { busyGames } from '../support/busy-games.ts';
import { startServerProcess } from '../support/server-process.ts';

function storedCommands(dataDir) {
  const db = new Sqlite(join(dataDir, 'turnhall.sqlite'), { readonly: true });
  const rows = db.prepare('select room, v, command_id as id from log').all();
  db.close();
  return rows;
}

test.each(['SIGKILL', 'SIGTERM'])('%s during 30 busy games loses no acknowledged command', async (signal) => {
  const server = await startServerProcess();
  onTestFinished(server.stop);
  const games = await busyGames(server.url, 30);
  for (let round = 0; round < 3; round++) {
    // Every game goes on by itself after each restart.
    await expect.poll(games.mark(5)).toBe(true);
    expect(await server.kill(signal)).toBe(signal === 'SIGTERM' ? 0 : null);
    await server.restart();
  }
  await expect.poll(games.mark(5)).toBe(true);
  await games.stop();
  const inOrder = (rows) => rows.map(({ room, v, id }) => `${room} ${v} ${id}`).sort();
  expect(inOrder(storedCommands(server.dataDir))).toEqual(inOrder(games.acknowledged));
});
