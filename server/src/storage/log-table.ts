import { type Kysely, sql } from 'kysely';
import type { LogRow, Tables } from './tables.ts';

export class LogTable {
  constructor(private readonly db: Kysely<Tables>) {}

  #after(room: string, since: number) {
    return this.db.selectFrom('log').where('room', '=', room).where('v', '>', since).orderBy('v');
  }

  /** Those of the rooms whose log has gone past the given version. */
  async ahead(rooms: { code: string; v: number }[]): Promise<string[]> {
    const next = sql.join(rooms.map(({ code, v }) => sql`(${code}, ${sql.lit(v + 1)})`));
    const { rows } = await sql<{
      room: string;
    }>`select room from log where (room, v) in (values ${next})`.execute(this.db);
    return rows.map(({ room }) => room);
  }

  entries(room: string, since: number): Promise<LogRow[]> {
    return this.#after(room, since).selectAll().execute();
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
