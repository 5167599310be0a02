import { randomUUID } from 'node:crypto';
import { Kysely, PostgresDialect } from 'kysely';
import { CliError, codeOf, messageOf } from '../../system/errors.ts';
import { migrate } from '../migrations.ts';
import type { Tables } from '../rows.ts';
import { makeStore, type Store } from '../store.ts';
import { PrimaryPool } from './pool.ts';
import { postgresTogether, postgresWriter } from './writer.ts';

/** Past this a command is answered `unavailable`, and its client sends it again. */
const TIMEOUT_MS = 3000;

/** A round trip costs both ends far more than a row does, and each added node makes everyone's batches smaller. */
const pace = (size: number) => (size < 3 ? 0 : Math.min(30, 2 * size));

/** Stands in `installation` while `turnhall migrate` has not finished. */
export const HALF_COPIED = 'half-copied';

/** Brings the schema up to date, and returns a connection with no time limit on its statements. */
export async function preparePostgres(url: string): Promise<Kysely<Tables>> {
  const pool = new PrimaryPool(url, { connections: 1, statementMs: 0 });
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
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

  const pool = new PrimaryPool(url, { connections: 10, statementMs: TIMEOUT_MS });
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const store = makeStore(db, {
    write: postgresWriter(pool),
    together: postgresTogether(db),
    pace,
    close() {},
  });
  return { ...store, installation: name, roundTrips: () => pool.roundTrips };
}
