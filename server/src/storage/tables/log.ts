import { type Kysely, sql } from 'kysely';
import { Batcher, type Pace } from '../batcher.ts';
import type { EntryRow, Tables } from '../rows.ts';

type Key = Pick<EntryRow, 'code' | 'v'>;

export class LogTable {
  readonly #lookups: Batcher<Key, boolean>;

  constructor(
    private readonly db: Kysely<Tables>,
    pace: Pace,
  ) {
    this.#lookups = new Batcher(pace, (keys) => this.#lookUp(keys));
  }

  #after(code: string, since: number) {
    return this.db.selectFrom('log').where('code', '=', code).where('v', '>', since).orderBy('v');
  }

  /** Whether a log has gone past `v`. Nodes ask this before every answer, so the questions share round trips. */
  isPast(code: string, v: number): Promise<boolean> {
    return this.#lookups.add({ code, v: v + 1 });
  }

  async #lookUp(keys: Key[]): Promise<boolean[]> {
    const wanted = sql.join(keys.map(({ code, v }) => sql`(${code}, ${sql.lit(v)})`));
    const { rows } = await sql<Key>`select code, v from log where (code, v) in (values ${wanted})`.execute(
      this.db,
    );
    const found = new Set(rows.map(({ code, v }) => `${code} ${v}`));
    return keys.map(({ code, v }) => found.has(`${code} ${v}`));
  }

  entries(code: string, since: number, limit = Number.MAX_SAFE_INTEGER): Promise<EntryRow[]> {
    return this.#after(code, since).selectAll().limit(limit).execute();
  }

  events(code: string, since: number, limit: number): Promise<Pick<EntryRow, 'v' | 'events'>[]> {
    return this.#after(code, since).select(['v', 'events']).limit(limit).execute();
  }

  /** Removes the versions after `v`, so that a long log can go in parts. */
  async cut(code: string, v: number): Promise<void> {
    await this.db.deleteFrom('log').where('code', '=', code).where('v', '>', v).execute();
  }

  senders(
    code: string,
    since: number,
    limit: number,
  ): Promise<Pick<EntryRow, 'v' | 'sender' | 'command_id'>[]> {
    return this.#after(code, since).select(['v', 'sender', 'command_id']).limit(limit).execute();
  }
}
