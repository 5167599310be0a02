import type { CompiledQuery, QueryResult } from 'kysely';
import {
  type Commit,
  type CommitResult,
  INDEX_TABLES,
  type IndexRows,
  orReplace,
  PATCHED_TABLES,
} from '../commit.ts';
import { resultCodeOf, type SqliteConnection } from './connection.ts';

const CONSTRAINT_PRIMARY_KEY = 1555;
const CONSTRAINT_UNIQUE = 2067;

const insertInto = (table: string, columns: readonly string[]) =>
  `insert into ${table} (${columns.join()}) values (${columns.map((name) => `@${name}`).join()})`;

/** A call into the driver costs about as much as a row does, so a busy batch's entries go this many at a time. */
const ROWS_AT_ONCE = 16;
const COLUMNS = 7;
const appendRows = (count: number) => `insert into log values ${Array(count).fill('(?, ?, ?, ?, ?, ?, ?)')}`;
const CREATE = insertInto('snapshots', ['code', 'kind', 'creator', 'creation_id', 'due_at', 'v', 'snapshot']);
const SAVE = 'update snapshots set v = @v, snapshot = @snapshot where code = @code and v < @v';
const RENEW_DUE = `update snapshots set due_at = @due_at where code = @code and due_at <= @at
  and not exists (select 1 from log where code = @code and v > @v)`;
const ADD_RESULT = insertInto('results', ['room', 'arranged_by', 'ended_at', 'result']);
const ADD_JOB = insertInto('jobs', ['id', 'kind', 'code', 'payload', 'due_at', 'attempts']);
const INDEXES = INDEX_TABLES.map(({ name, code, columns, onlyIf }) => ({
  name,
  insert: `insert into ${name} (${columns.join()})
    select * from (select ${columns.map((column) => `@${column} as ${column}`)}) where ${onlyIf}`,
  clear: `delete from ${name} where ${code} = ?`,
}));
const PATCHES = PATCHED_TABLES.map((table) => ({
  name: table.name,
  insert: `${insertInto(table.name, table.columns)} ${orReplace(table)}`,
}));

class JobFinishedAlready extends Error {}

function isConflict(error: unknown): boolean {
  const code = resultCodeOf(error);
  return code === CONSTRAINT_PRIMARY_KEY || code === CONSTRAINT_UNIQUE || error instanceof JobFinishedAlready;
}

/** The hot path, without the query builder: one transaction for a whole batch. */
export function sqliteWriter(db: SqliteConnection): (commits: Commit[]) => CommitResult[] {
  const run = (sql: string, ...parameters: unknown[]) => db.prepare(sql).run(parameters);

  const [appendOne, appendMany] = [db.prepare(appendRows(1)), db.prepare(appendRows(ROWS_AT_ONCE))];

  function appendEntries(commits: Commit[]): void {
    let values: unknown[] = [];
    for (const { entries } of commits) {
      for (const { code, v, at, sender, command_id, input, events } of entries) {
        if (values.push(code, v, at, sender, command_id, input, events) < ROWS_AT_ONCE * COLUMNS) continue;
        appendMany.run(values);
        values = [];
      }
    }
    for (let from = 0; from < values.length; from += COLUMNS)
      appendOne.run(values.slice(from, from + COLUMNS));
  }

  function addIndex(index: IndexRows): void {
    for (const { name, insert } of INDEXES) for (const row of index[name] ?? []) run(insert, row);
  }

  function writeRest({ created, saved, due, rows, results, jobs, finishedJob }: Commit): void {
    if (finishedJob !== undefined && !run('delete from jobs where id = ?', finishedJob).changes)
      throw new JobFinishedAlready();
    for (const { row, index } of created ?? []) {
      run(CREATE, row);
      addIndex(index);
    }
    if (rows) for (const { name, insert } of PATCHES) for (const row of rows[name] ?? []) run(insert, row);
    if (saved && run(SAVE, saved.row).changes) {
      for (const { clear } of INDEXES) run(clear, saved.row.code);
      addIndex(saved.index);
    }
    if (due?.asOf) run(RENEW_DUE, { code: due.code, due_at: due.due_at, ...due.asOf });
    else if (due) run('update snapshots set due_at = ? where code = ?', due.due_at, due.code);
    for (const result of results ?? []) run(ADD_RESULT, result);
    for (const job of jobs ?? []) run(ADD_JOB, job);
  }

  return function write(commits): CommitResult[] {
    try {
      db.transaction(() => {
        appendEntries(commits);
        commits.forEach(writeRest);
      });
      return commits.map(() => 'stored');
    } catch (error) {
      if (!isConflict(error)) throw error;
      // One commit's conflict must not fail the others.
      return commits.length === 1 ? ['conflict'] : commits.flatMap((commit) => write([commit]));
    }
  };
}

export type Statement = Pick<CompiledQuery, 'sql' | 'parameters'>;

/** All of the statements or none. */
export function runTogether(db: SqliteConnection, statements: Statement[]): QueryResult<unknown>[] {
  return db.transaction(() =>
    statements.map(({ sql, parameters }) => {
      const statement = db.prepare(sql);
      if (statement.reader) return { rows: statement.all(parameters) };
      return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    }),
  );
}
