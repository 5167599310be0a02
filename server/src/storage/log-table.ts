import type { Kysely } from 'kysely';
import type { LogRow, Tables } from './tables.ts';

export class LogTable {
  constructor(private readonly db: Kysely<Tables>) {}

  #after(room: string, since: number) {
    return this.db.selectFrom('log').where('room', '=', room).where('v', '>', since).orderBy('v');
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
