import { type Kysely, sql } from 'kysely';
import { Batcher, type Pace } from '../batcher.ts';
import type { LogRow, Tables } from '../rows.ts';

type Key = Pick<LogRow, 'room' | 'v'>;

export class LogTable {
  readonly #lookups: Batcher<Key, boolean>;

  constructor(
    private readonly db: Kysely<Tables>,
    pace: Pace,
  ) {
    this.#lookups = new Batcher(pace, (keys) => this.#lookUp(keys));
  }

  #after(room: string, since: number) {
    return this.db.selectFrom('log').where('room', '=', room).where('v', '>', since).orderBy('v');
  }

  /** Whether a room's log has gone past `v`. Nodes ask this before every answer, so the questions share round trips. */
  isPast(room: string, v: number): Promise<boolean> {
    return this.#lookups.add({ room, v: v + 1 });
  }

  async #lookUp(keys: Key[]): Promise<boolean[]> {
    const wanted = sql.join(keys.map(({ room, v }) => sql`(${room}, ${sql.lit(v)})`));
    const { rows } = await sql<Key>`select room, v from log where (room, v) in (values ${wanted})`.execute(
      this.db,
    );
    const found = new Set(rows.map(({ room, v }) => `${room} ${v}`));
    return keys.map(({ room, v }) => found.has(`${room} ${v}`));
  }

  entries(room: string, since: number, limit = Number.MAX_SAFE_INTEGER): Promise<LogRow[]> {
    return this.#after(room, since).selectAll().limit(limit).execute();
  }

  events(room: string, since: number, limit: number): Promise<Pick<LogRow, 'v' | 'events'>[]> {
    return this.#after(room, since).select(['v', 'events']).limit(limit).execute();
  }

  senders(
    room: string,
    since: number,
    limit: number,
  ): Promise<Pick<LogRow, 'v' | 'sender' | 'command_id'>[]> {
    return this.#after(room, since).select(['v', 'sender', 'command_id']).limit(limit).execute();
  }
}
