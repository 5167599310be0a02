import { isDeepStrictEqual } from 'node:util';
import { type Kysely, sql } from 'kysely';
import { CliError } from '../../system/errors.ts';
import type { Tables } from '../rows.ts';
import { HALF_COPIED } from './open.ts';

const ROWS_AT_ONCE = 2000;

/** Every table that holds data, with its key. */
const KEYS = {
  players: ['id'],
  tokens: ['hash'],
  subscriptions: ['endpoint'],
  server_keys: ['name'],
  rooms: ['code'],
  members: ['room', 'player'],
  snapshots: ['code'],
  log: ['code', 'v'],
  documents: ['code'],
  jobs: ['id'],
  results: ['room'],
  chat: ['room', 'id'],
  attendees: ['room', 'player'],
  clubs: ['code'],
  club_members: ['club', 'member'],
  club_results: ['club', 'v'],
  club_appearances: ['club', 'member', 'v'],
  club_verdicts: ['club', 'room'],
  outages: ['from_at'],
  heartbeat: ['id'],
} satisfies Record<Exclude<keyof Tables, 'schema_version' | 'installation'>, string[]>;

type Row = Record<string, unknown>;
type Database = Kysely<Tables>;

const columns = (names: string[], table?: string) =>
  sql.join(names.map((name) => sql.ref(table ? `${table}.${name}` : name)));

async function countOf(db: Database, table: string): Promise<number> {
  const { rows } = await sql<{ count: number }>`select count(*) as count from ${sql.table(table)}`.execute(
    db,
  );
  return rows[0]?.count ?? 0;
}

async function* batchesOf(db: Database, table: string, key: string[]): AsyncGenerator<Row[]> {
  for (let last: Row | undefined; ; ) {
    const after = last
      ? sql`where (${columns(key)}) > (${sql.join(key.map((name) => last?.[name]))})`
      : sql``;
    const { rows } =
      await sql<Row>`select * from ${sql.table(table)} ${after} order by ${columns(key)} limit ${ROWS_AT_ONCE}`.execute(
        db,
      );
    if (rows.length === 0) return;
    yield rows;
    last = rows.at(-1);
  }
}

/** Writes the rows over any earlier copy of them, and then reads them back. */
async function copyBatch(target: Database, table: string, key: string[], rows: Row[]): Promise<void> {
  const names = Object.keys(rows[0] ?? {});
  const given = sql`json_populate_recordset(null::${sql.table(table)}, ${JSON.stringify(rows)})`;
  await sql`insert into ${sql.table(table)} select * from ${given}
    on conflict (${columns(key)}) do update set (${columns(names)}) = row(${columns(names, 'excluded')})`.execute(
    target,
  );
  const copied = await sql<Row>`select stored.* from ${given} with ordinality as given
    join ${sql.table(table)} as stored using (${columns(key)}) order by given.ordinality`.execute(target);
  // SQLite's rows have no prototype, which a strict comparison would hold against them.
  if (!isDeepStrictEqual(copied.rows, structuredClone(rows)))
    throw new CliError(`The copy of ${table} reads back differently, so it cannot be trusted.`);
}

/** Marks the target, so that no node starts on half a copy and no copy is laid over what nodes have made. */
async function claim(target: Database): Promise<void> {
  await target
    .insertInto('installation')
    .values({ id: 1, name: HALF_COPIED })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const { name } = await target.selectFrom('installation').select('name').executeTakeFirstOrThrow();
  if (name !== HALF_COPIED)
    throw new CliError('A Turnhall has already run on that PostgreSQL database; copy into an empty one.');
}

/** Copies everything, and checks every row. Run again, it finishes a copy that was interrupted. */
export async function copyDatabase(
  source: Database,
  target: Database,
  onProgress: (table: string, done: number, total: number) => void,
): Promise<void> {
  await claim(target);
  for (const [table, key] of Object.entries(KEYS)) {
    const total = await countOf(source, table);
    let done = 0;
    for await (const rows of batchesOf(source, table, key)) {
      await copyBatch(target, table, key, rows);
      done += rows.length;
      onProgress(table, done, total);
    }
    if ((await countOf(target, table)) !== total) {
      throw new CliError(
        `PostgreSQL has rows in ${table} that the data folder has not; copy into an empty database.`,
      );
    }
  }
  await target.deleteFrom('installation').execute();
}
