import { Worker } from 'node:worker_threads';
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  DummyDriver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { SqliteConnection } from './connection.ts';
import type { Reply, Tasks } from './thread-script.ts';

/**
 * The server's end of the thread that writes, which answers in the order that it was asked. If that thread dies, so
 * does the process: all that anyone was told is on disk, and a start is the only way back.
 */
export class WriteThread {
  readonly #worker: Worker;
  readonly #waiting: { resolve(result: unknown): void; reject(error: Error): void }[] = [];
  #closing: Promise<unknown> | undefined;

  constructor(script: string, file: string) {
    this.#worker = new Worker(script, { workerData: file, execArgv: [] }).on('message', (reply: Reply) => {
      const caller = this.#waiting.shift();
      if ('error' in reply) caller?.reject(Object.assign(reply.error, reply.fields));
      else caller?.resolve(reply.result);
    });
  }

  ask<Name extends keyof Tasks>(
    name: Name,
    input?: Parameters<Tasks[Name]>[0],
  ): Promise<ReturnType<Tasks[Name]>> {
    return new Promise((resolve, reject) => {
      if (this.#closing) throw new Error('The database is closed.');
      this.#worker.postMessage([name, input]);
      this.#waiting.push({ resolve, reject });
    });
  }

  runTogether(queries: CompiledQuery[]): Promise<QueryResult<unknown>[]> {
    return this.ask(
      'run',
      queries.map(({ sql, parameters }) => ({ sql, parameters })),
    );
  }

  /** What was asked before is written first. */
  async close(): Promise<void> {
    this.#closing ??= this.ask('close').finally(() => this.#worker.terminate());
    await this.#closing;
  }
}

const WRITES = ['InsertQueryNode', 'UpdateQueryNode', 'DeleteQueryNode'];

/** For Kysely: reads on this thread's own connection, and gives each write to `thread`. It has no transactions. */
export function splitDialect(reader: SqliteConnection, thread: WriteThread): Dialect {
  const connection = {
    async executeQuery(query: CompiledQuery) {
      if (WRITES.includes(query.query.kind)) return (await thread.runTogether([query]))[0];
      return { rows: reader.prepare(query.sql).all(query.parameters) };
    },
  } as DatabaseConnection;
  const refuse = () => Promise.reject(new TypeError('Writes that belong together go through `together`.'));
  return {
    createDriver: () =>
      Object.assign(new DummyDriver(), {
        acquireConnection: async () => connection,
        beginTransaction: refuse,
      }),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
