import type { Kysely } from 'kysely';
import type { NewRoomRow, Tables } from './tables.ts';

export class RoomTable {
  constructor(private readonly db: Kysely<Tables>) {}

  read(code: string): Promise<Pick<NewRoomRow, 'snapshot' | 'due_at'> | undefined> {
    return this.db
      .selectFrom('rooms')
      .select(['snapshot', 'due_at'])
      .where('code', '=', code)
      .executeTakeFirst();
  }

  async createdBy(creator: string, creationId: string): Promise<string | undefined> {
    const row = await this.db
      .selectFrom('rooms')
      .select('code')
      .where('creator', '=', creator)
      .where('creation_id', '=', creationId)
      .executeTakeFirst();
    return row?.code;
  }

  /** The rooms that may have a deadline to fire, longest overdue first. */
  async due(now: number, limit: number): Promise<string[]> {
    const rows = await this.db
      .selectFrom('rooms')
      .select('code')
      .where('due_at', '<=', now)
      .orderBy('due_at')
      .limit(limit)
      .execute();
    return rows.map(({ code }) => code);
  }
}
