import {
  DatabaseSync,
  type DatabaseSyncInstance,
  type DatabaseSyncOptions,
  type StatementSyncInstance,
} from '@photostructure/sqlite';
import type { SqliteDatabase, SqliteStatement } from 'kysely';

/** Queries with lists differ in their number of parameters, so the statements that are kept need a bound. */
const STATEMENTS_KEPT = 200;
/** Every other write waits behind one that waits for a lock, so it is short; the client sends its command again. */
const BUSY_WAIT_MS = 50;

const PRAGMAS = `
  pragma journal_mode = WAL;
  pragma synchronous = FULL;
  -- On macOS a plain fsync stops at the drive's cache. Other systems ignore this.
  pragma fullfsync = ON;
  -- Commits wait for a checkpoint. At 16 MB it is still short, and rare enough to spare 99 moves in 100.
  pragma wal_autocheckpoint = 4000;
  pragma journal_size_limit = 67108864`;

/** SQLite's extended result code (sqlite.org/rescode.html), if the error is SQLite's. */
export function resultCodeOf(error: unknown): number | undefined {
  return error instanceof Error && 'errcode' in error ? Number(error.errcode) : undefined;
}

/**
 * A SQLite database, as Kysely wants it. The driver cannot finalize a statement, so a connection that has used
 * `prepare` keeps its files open after `close`, until it is collected. Use only `exec` and `peek` on a file that
 * is about to be renamed.
 */
export class SqliteConnection implements SqliteDatabase {
  readonly #db: DatabaseSyncInstance;
  /** The least recently used comes first. */
  readonly #statements = new Map<string, SqliteStatement>();

  constructor(file: string, options: DatabaseSyncOptions = {}) {
    this.#db = new DatabaseSync(file, options);
  }

  get inTransaction(): boolean {
    return this.#db.isTransaction;
  }

  exec(sql: string): this {
    this.#db.exec(sql);
    return this;
  }

  prepare(sql: string): SqliteStatement {
    const statement = this.#statements.get(sql) ?? wrap(this.#db.prepare(sql));
    this.#statements.delete(sql);
    this.#statements.set(sql, statement);
    for (const oldest of this.#statements.keys()) {
      if (this.#statements.size <= STATEMENTS_KEPT) break;
      this.#statements.delete(oldest);
    }
    return statement;
  }

  /** The values of a query of one column, with no statement left behind. */
  peek(query: string): unknown[] {
    const values: unknown[] = [];
    this.#db.function('keep', (value: unknown) => values.push(value));
    this.exec(`with answer (value) as (${query}) select keep(value) from answer`);
    return values;
  }

  /** Moves the write-ahead log into the database's own file, which is then whole by itself. */
  checkpoint(): this {
    return this.exec('pragma wal_checkpoint(truncate)');
  }

  /** All of `task` or none of it. It cannot await, or a rollback would undo other work on this connection. */
  transaction<Result>(task: () => Result): Result {
    this.prepare('begin immediate').run([]);
    try {
      const result = task();
      this.prepare('commit').run([]);
      return result;
    } catch (error) {
      // After some errors, a full disk for one, SQLite has rolled back by itself.
      if (this.inTransaction) this.exec('rollback');
      throw error;
    }
  }

  close(): void {
    if (this.inTransaction) this.exec('rollback');
    this.#statements.clear();
    this.#db.close();
  }
}

/** A connection whose every commit reaches the disk. */
export function openDurably(file: string): SqliteConnection {
  return new SqliteConnection(file, { timeout: BUSY_WAIT_MS }).exec(PRAGMAS);
}

function wrap(statement: StatementSyncInstance): SqliteStatement {
  return {
    reader: statement.columns().length > 0,
    all: (parameters) => statement.all(...parameters),
    run: (parameters) => statement.run(...parameters),
    iterate: (parameters) => statement.iterate(...parameters),
  };
}
