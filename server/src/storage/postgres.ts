import { randomUUID } from 'node:crypto';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { codeOf, messageOf } from '../caught.ts';
import { CliError } from '../cli-error.ts';
import { migrate } from './migrations.ts';
import { postgresWriter } from './postgres-writer.ts';
import { makeStore, type Store } from './store.ts';
import type { Tables } from './tables.ts';

/** Past this a command is answered `unavailable`, and its client sends it again. */
const PATIENCE_MS = 3000;

/** A round trip costs both ends far more than a row does, and each added node makes everyone's batches smaller. */
const pace = (size: number) => (size < 3 ? 0 : Math.min(30, 2 * size));

/** Stands in `installation` while `turnhall migrate` has not finished. */
export const HALF_COPIED = 'half-copied';

function makePool(url: string, limits: pg.PoolConfig): pg.Pool {
  // Every bigint here is a time or a count, which a number holds exactly.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'turnhall',
    connectionTimeoutMillis: PATIENCE_MS,
    keepAlive: true,
    types,
    // An acknowledged move must be on disk, whatever the database's own default is.
    onConnect: (client) =>
      client.query(
        "select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'",
      ),
    ...limits,
  });
  // A connection that breaks fails its query, or is dropped if idle; unheard, it would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

/** Brings the schema up to date, and returns a connection with no time limit on its statements. */
export async function preparePostgres(url: string): Promise<Kysely<Tables>> {
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: makePool(url, { max: 1 }) }) });
  try {
    await migrate(db, 'postgres');
    return db;
  } catch (error) {
    await db.destroy();
    if (error instanceof CliError) throw error;
    throw new CliError(
      `DATABASE_URL leads to no PostgreSQL that can be used (${messageOf(error) || codeOf(error)}).`,
    );
  }
}

export interface SharedStore extends Store {
  /** The same for all nodes of this database, and for no others. */
  installation: string;
}

export async function openPostgres(url: string): Promise<SharedStore> {
  const setup = await preparePostgres(url);
  await setup
    .insertInto('installation')
    .values({ id: 1, name: randomUUID().slice(0, 8) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const { name } = await setup.selectFrom('installation').select('name').executeTakeFirstOrThrow();
  await setup.destroy();
  if (name === HALF_COPIED)
    throw new CliError('The database is half copied; run turnhall migrate again to finish it.');

  const pool = makePool(url, { statement_timeout: PATIENCE_MS, query_timeout: 2 * PATIENCE_MS });
  let roundTrips = 0;
  pool.on('acquire', () => roundTrips++);
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const store = makeStore(db, { write: postgresWriter(pool), pace, close() {} });
  return { ...store, installation: name, roundTrips: () => roundTrips };
}
