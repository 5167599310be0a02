import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SqliteConnection } from '@turnhall/server/storage/sqlite/connection';
import { busyGames } from '../support/busy-games.ts';
import { startServerProcess } from '../support/server-process.ts';

const PATIENCE_MS = 60_000;

export async function until(isSo, what) {
  for (const end = Date.now() + PATIENCE_MS; !isSo(); await sleep(10))
    assert(Date.now() < end, `${what} never happened.`);
}

export function assertLogIs(rows, acknowledged) {
  const inOrder = (commands) => commands.map(({ room, v, id }) => `${room} ${v} ${id}`).sort();
  assert.deepEqual(inOrder(rows), inOrder(acknowledged));
}

/** Ends a busy server again and again. The log must then be exactly what was acknowledged, whose count it returns. */
export async function killRounds(rounds, signal) {
  const server = await startServerProcess();
  try {
    const games = await busyGames(server.url, 30);
    for (let round = 0; round < rounds; round++) {
      await until(games.mark(5), 'Every game going on by itself');
      assert.equal(await server.kill(signal), signal === 'SIGTERM' ? 0 : null);
      await server.restart();
    }
    await until(games.mark(5), 'Every game going on by itself');
    await games.stop();
    const db = new SqliteConnection(join(server.dataDir, 'turnhall.sqlite'), { readOnly: true });
    assertLogIs(db.prepare('select code as room, v, command_id as id from log').all([]), games.acknowledged);
    db.close();
    return games.acknowledged.length;
  } finally {
    await server.stop();
  }
}
