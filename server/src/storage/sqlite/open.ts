import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Kysely, SqliteDialect } from 'kysely';
import { CliError, messageOf } from '../../system/errors.ts';
import { migrate, refuseNewerSchema } from '../migrations.ts';
import type { Tables } from '../rows.ts';
import { makeStore, type Store } from '../store.ts';
import { openDurably, SqliteConnection } from './connection.ts';
import { createPrivateFile, DATABASE_FILE, lockFolder, prepareFolder } from './data-folder.ts';
import { splitDialect, WriteThread } from './write-thread.ts';

const pace = (size: number) => (size < 8 ? 0 : 3);
/** Reading every page of a larger file would keep players waiting at each restart. */
const THOROUGH_BYTES = 128 * 1024 * 1024;

/**
 * Looks without writing, so that a file that is refused stays exactly as it was. A thorough look reads every page.
 * Returns the number of rooms, or nothing for a database that is still empty.
 */
export function inspect(file: string, care: 'thorough' | 'quick'): number | undefined {
  const db = new SqliteConnection(file, { readOnly: true });
  try {
    const tables = db.peek("select name from sqlite_schema where type = 'table'");
    if (tables.length === 0) return undefined;
    if (!tables.includes('schema_version')) {
      throw new CliError(`${file} is not a Turnhall database, so it was left untouched.`);
    }
    refuseNewerSchema(Number(db.peek('select version from schema_version')[0]));
    const verdict = care === 'thorough' ? db.peek('select * from pragma_quick_check')[0] : 'ok';
    if (verdict !== 'ok') throw new Error('it is damaged');
    return Number(db.peek('select count(*) from rooms')[0]);
  } finally {
    db.close();
  }
}

/** Takes the folder's lock, checks the database, and brings its schema up to date. */
export async function prepareSqlite(
  dataDir: string,
): Promise<{ db: SqliteConnection; queries: Kysely<Tables>; lock: SqliteConnection }> {
  const folder = resolve(dataDir);
  const file = join(folder, DATABASE_FILE);
  prepareFolder(folder);
  let lock: SqliteConnection | undefined;
  let db: SqliteConnection | undefined;
  try {
    lock = lockFolder(folder);
    createPrivateFile(file);
    inspect(file, statSync(file).size <= THOROUGH_BYTES ? 'thorough' : 'quick');
    db = openDurably(file);
    const queries = new Kysely<Tables>({ dialect: new SqliteDialect({ database: db }) });
    await migrate(queries, 'sqlite');
    return { db, queries, lock };
  } catch (error) {
    db?.close();
    lock?.close();
    if (error instanceof CliError) throw error;
    throw new CliError(
      `The database ${file} cannot be opened (${messageOf(error)}), and was left untouched.`,
    );
  }
}

export async function openSqlite(dataDir: string, threadScript: string): Promise<Store> {
  const { db, lock } = await prepareSqlite(dataDir);
  const thread = new WriteThread(threadScript, resolve(dataDir, DATABASE_FILE));
  return makeStore(new Kysely<Tables>({ dialect: splitDialect(db.exec('pragma query_only = ON'), thread) }), {
    write: (commits) => thread.ask('commit', commits),
    together: async (...queries) => void (await thread.runTogether(queries.map((query) => query.compile()))),
    pace,
    async close() {
      await thread.close();
      db.close();
      lock.close();
    },
  });
}
