import {
  DatabaseSync,
  type DatabaseSyncInstance,
  type DatabaseSyncOptions,
  type StatementSyncInstance,
} from '@photostructure/sqlite';
import type { SqliteDatabase, SqliteStatement } from 'kysely';

/** Queries with lists differ in their number of parameters, so the statements that are kept need a bound. */
const STATEMENTS_KEPT = 200;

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
  transaction(task: () => void): void {
    this.prepare('begin immediate').run([]);
    try {
      task();
      this.prepare('commit').run([]);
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

function wrap(statement: StatementSyncInstance): SqliteStatement {
  return {
    reader: statement.columns().length > 0,
    all: (parameters) => statement.all(...parameters),
    run: (parameters) => statement.run(...parameters),
    iterate: (parameters) => statement.iterate(...parameters),
  };
}
