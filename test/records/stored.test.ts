import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SCHEMA_VERSION } from '@turnhall/server/storage/migrations';
import { SqliteConnection } from '@turnhall/server/storage/sqlite-connection';
import { expect, onTestFinished, test } from 'vitest';
import { openBackend } from '../support/backend.ts';
import { openStage } from '../support/stage.ts';
import { accepted } from '../support/visitor.ts';

// For each released schema, a database as that release left it when killed, and what its players then saw.
// These files never change. `GOLDEN=add npm test -- stored` writes those of a new schema.

const fileOf = (name) => new URL(`stored/${name}`, import.meta.url);
const SEATS = { chess: ['white', 'black'], planets: ['earth', 'jupiter'], heroes: ['a1', 'b1'] };

async function actOnce(room, players) {
  const { seats, toAct } = await players[0].state(room);
  const player = players.find(({ id }) => id === seats[toAct[0]].player.id);
  const { actions } = accepted(await player.ask('room:legal', { room }));
  accepted(await player.act(room, toAct[0], actions[toAct[0]][0]));
}

function dump(file) {
  const db = new SqliteConnection(file, { readOnly: true });
  const parts = db.prepare('select type, name, sql from sqlite_schema where sql is not null').all([]);
  const statements = parts.flatMap(({ type, name, sql }) => {
    if (type !== 'table') return [sql];
    const columns = db
      .peek(`select name from pragma_table_info('${name}')`)
      .map((column) => `quote(${column})`);
    const rows = db.prepare(`select ${columns} from ${name}`).all([]).map(Object.values);
    return [sql, ...rows.map((row) => `insert into ${name} values (${row})`)];
  });
  db.close();
  return `${statements.join(';\n')};\n`;
}

async function storeRooms(name) {
  const stage = await openStage();
  const lines = [];
  for (const [game, seats] of Object.entries(SEATS)) {
    for (const status of ['lobby', 'playing', 'ended']) {
      const { room, ...seated } = await stage.table(game, {}, status === 'lobby' ? seats.slice(0, 1) : seats);
      const players = Object.values(seated);
      if (status !== 'lobby' && game !== 'chess') await players[0].must(room, { type: 'start' });
      for (let action = 0; status !== 'lobby' && action < 6; action++) await actOnce(room, players);
      if (status === 'ended') await players[0].must(room, { type: 'resign' });
      await players[0].must(room, { type: 'chat', channel: 'team', text: '안녕' });
      const { v, state, events, chat } = await players[0].join(room);
      lines.push(
        JSON.stringify({
          room,
          identities: players.map(({ identity }) => identity),
          seen: { v, state, events, chat },
        }),
      );
    }
  }
  writeFileSync(fileOf(`${name}.jsonl`), `${lines.join('\n')}\n`);
  writeFileSync(fileOf(`${name}.sql`), dump(join(stage.backend.dataDir, 'turnhall.sqlite')));
}

test('the present schema has its stored database', async () => {
  const name = `schema-${SCHEMA_VERSION}`;
  if (process.env.GOLDEN === 'add' && !existsSync(fileOf(`${name}.sql`))) await storeRooms(name);
  expect(existsSync(fileOf(`${name}.sql`))).toBe(true);
});

test.each(readdirSync(fileOf('')).filter((file) => file.endsWith('.sql')))(
  '%s opens whole, and its games go on',
  async (file) => {
    const backend = await openBackend();
    onTestFinished(backend.remove);
    await backend.execute(readFileSync(fileOf(file), 'utf8'));
    const stage = await openStage({ beside: { backend } });
    for (const line of readFileSync(fileOf(file.replace('.sql', '.jsonl')), 'utf8')
      .trim()
      .split('\n')) {
      const { room, identities, seen } = JSON.parse(line);
      const players = await Promise.all(identities.map((identity) => stage.watcher(room, identity)));
      expect(await players[0].join(room)).toMatchObject(seen);
      if (seen.state.status === 'playing') await actOnce(room, players);
      expect((await stage.get(`/api/rooms/${room}/export?format=json`)).body.room).toBe(room);
    }
  },
);
