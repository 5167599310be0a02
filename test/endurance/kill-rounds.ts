import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SqliteConnection } from '@turnhall/server/storage/sqlite/connection';
import { ALL_KINDS, busyGames, connectAs } from '../support/busy-games.ts';
import { playSeason } from '../support/club-season.ts';
import { startServerProcess } from '../support/server-process.ts';
import { register } from '../support/visitor.ts';

const PATIENCE_MS = 60_000;
export const MANY_SEASONS = { MAX_PLAYER_CLUBS: '1000' };
const [CHESS] = ALL_KINDS;
const KINDS = [CHESS, { ...CHESS, options: { turnDays: 3 } }];

export async function until(isSo, what) {
  for (const end = Date.now() + PATIENCE_MS; !isSo(); await sleep(10))
    assert(Date.now() < end, `${what} never happened.`);
}

/** The server logs commands of its own too, such as the arrival of a player who was cut off as their game began. */
const PLAYERS_COMMANDS = 'select code as room, v, command_id as id from log where sender is not null';

export function assertLogIs(rows, acknowledged) {
  const inOrder = (commands) => commands.map(({ room, v, id }) => `${room} ${v} ${id}`).sort();
  assert.deepEqual(inOrder(rows), inOrder(acknowledged));
}

/** One club after another plays its tournament, for as long as `goesOn`. Returns the codes of all their logs. */
export async function playSeasons(url, goesOn) {
  const connections = await Promise.all(
    ['Organiser', 'Ann', 'Ben', 'Cy', 'Di'].map(async (name) => connectAs(url, await register(url, name))),
  );
  const codes = [];
  try {
    for (let number = 0; goesOn(number); number++)
      codes.push(...Object.values(await playSeason(connections, number, sleep)).flat());
    return codes;
  } finally {
    for (const connection of connections) connection.close();
  }
}

/** Ends a busy server again and again. The players' commands in the log must then be exactly what was acknowledged, whose count it returns. */
export async function killRounds(rounds, signal) {
  const server = await startServerProcess({ env: MANY_SEASONS });
  try {
    let round = 0;
    const seasons = playSeasons(server.url, () => round < rounds);
    const games = await busyGames(server.url, 30, KINDS);
    for (; round < rounds; round++) {
      await until(games.mark(5), 'Every game going on by itself');
      assert.equal(await server.kill(signal), signal === 'SIGTERM' ? 0 : null);
      await server.restart();
    }
    await until(games.mark(5), 'Every game going on by itself');
    await games.stop();
    const ofClubs = new Set(await seasons);
    const db = new SqliteConnection(join(server.dataDir, 'turnhall.sqlite'), { readOnly: true });
    const rows = db.prepare(PLAYERS_COMMANDS).all([]);
    assertLogIs(
      rows.filter(({ room }) => !ofClubs.has(room)),
      games.acknowledged,
    );
    db.close();
    return games.acknowledged.length;
  } finally {
    await server.stop();
  }
}
