import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { codeOf, messageOf } from '../caught.ts';
import { CliError } from '../cli-error.ts';
import { migrate, refuseNewerSchema } from './migrations.ts';
import { sqliteWriter } from './sqlite-writer.ts';
import { makeStore, type Store } from './store.ts';
import type { Tables } from './tables.ts';

export const DATABASE_FILE = 'turnhall.sqlite';

/** Waiting for a lock blocks every room, so it is short; the client sends its command again. */
const BUSY_WAIT_MS = 50;
const pace = (size: number) => (size < 8 ? 0 : 3);
/** Reading every page of a larger file would keep players waiting at each restart. */
const THOROUGH_BYTES = 128 * 1024 * 1024;

export function prepareFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new CliError(
      `The data folder ${folder} cannot be written to (${codeOf(error)}); choose another with --data-dir.`,
    );
  }
}

/** The lock is SQLite's own, on a file apart: the system frees it when the process dies, and backups can read. */
export function lockFolder(folder: string): Database {
  const lock = new Sqlite(join(folder, 'turnhall.lock'), { timeout: 0 });
  try {
    lock.pragma('journal_mode = MEMORY');
    return lock.exec('begin exclusive');
  } catch (error) {
    lock.close();
    if (codeOf(error) !== 'SQLITE_BUSY') throw error;
    throw new CliError(
      `Another Turnhall is using the data folder ${folder}; stop it, or choose another with --data-dir.`,
    );
  }
}

/**
 * Looks without writing, so that a file that is refused stays exactly as it was. A thorough look reads every page.
 * Returns the number of rooms, or nothing for a database that is still empty.
 */
export function inspect(file: string, care: 'thorough' | 'quick'): number | undefined {
  const db = new Sqlite(file, { readonly: true });
  try {
    const tables = db.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
    if (tables.length === 0) return undefined;
    if (!tables.includes('schema_version')) {
      throw new CliError(`${file} is not a Turnhall database, so it was left untouched.`);
    }
    refuseNewerSchema(Number(db.prepare('select version from schema_version').pluck().get()));
    const verdict = care === 'thorough' ? db.pragma('quick_check(1)', { simple: true }) : 'ok';
    if (verdict !== 'ok') throw new Error('it is damaged');
    return Number(db.prepare('select count(*) from rooms').pluck().get());
  } finally {
    db.close();
  }
}

/** Takes the folder's lock, checks the database, and brings its schema up to date. */
export async function prepareSqlite(
  dataDir: string,
): Promise<{ db: Database; queries: Kysely<Tables>; lock: Database }> {
  const folder = resolve(dataDir);
  const file = join(folder, DATABASE_FILE);
  prepareFolder(folder);
  let lock: Database | undefined;
  let db: Database | undefined;
  try {
    lock = lockFolder(folder);
    if (existsSync(file)) inspect(file, statSync(file).size <= THOROUGH_BYTES ? 'thorough' : 'quick');
    db = new Sqlite(file, { timeout: BUSY_WAIT_MS });
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL');
    // Every room waits for a checkpoint, so they are kept short.
    db.pragma('wal_autocheckpoint = 1000');
    db.pragma('journal_size_limit = 67108864');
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

export async function openSqlite(dataDir: string): Promise<Store> {
  const { db, queries, lock } = await prepareSqlite(dataDir);
  const write = sqliteWriter(db);
  return makeStore(queries, {
    write: async (commits) => write(commits),
    pace,
    close: () => lock.close(),
  });
}
