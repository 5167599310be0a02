import type { Status } from '@turnhall/shared/protocol/state';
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

  async forgetDue(code: string): Promise<void> {
    await this.db.updateTable('rooms').set({ due_at: null }).where('code', '=', code).execute();
  }

  /** Oldest first. */
  async untouchedSince(time: number, status: Status, played: boolean, limit: number): Promise<string[]> {
    const rows = await this.db
      .selectFrom('rooms')
      .select('code')
      .where('status', '=', status)
      .where('played', '=', played ? 1 : 0)
      .where('updated_at', '<', time)
      .orderBy('updated_at')
      .limit(limit)
      .execute();
    return rows.map(({ code }) => code);
  }

  /** A room's own row goes last, so that an attempt that fails half-way is found and made again. */
  async remove(codes: string[]): Promise<void> {
    if (codes.length === 0) return;
    for (const table of ['members', 'chat', 'log'] as const)
      await this.db.deleteFrom(table).where('room', 'in', codes).execute();
    await this.db.deleteFrom('rooms').where('code', 'in', codes).execute();
  }
}
