import type { Status } from '@turnhall/shared/protocol/state';
import type { Kysely } from 'kysely';
import type { NewRoomRow, Tables } from '../rows.ts';

const PARKED = -1;
const UNPARKED = 0;

export function wasParked(dueAt: number | null | undefined): boolean {
  return dueAt === PARKED || dueAt === UNPARKED;
}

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
      .where('due_at', '>', PARKED)
      .where('due_at', '<=', now)
      .orderBy('due_at')
      .limit(limit)
      .execute();
    return rows.map(({ code }) => code);
  }

  /**
   * Takes a room that has stopped out of the sweeps, which would fail on it every second. Its due time becomes a
   * mark, by which the next start tries it again, and by which its players get back the time that it stood still.
   */
  async park(code: string): Promise<void> {
    await this.db
      .updateTable('rooms')
      .set({ due_at: PARKED })
      .where('code', '=', code)
      .where('due_at', '>', PARKED)
      .execute();
  }

  async unparkAll(): Promise<void> {
    await this.db.updateTable('rooms').set({ due_at: UNPARKED }).where('due_at', '=', PARKED).execute();
  }

  /** Oldest first. */
  untouchedSince(
    { status, played, before }: { status: Status; played: boolean; before: number },
    offset: number,
    limit: number,
  ): Promise<Pick<NewRoomRow, 'code' | 'v'>[]> {
    return this.db
      .selectFrom('rooms')
      .select(['code', 'v'])
      .where('status', '=', status)
      .where('played', '=', played ? 1 : 0)
      .where('updated_at', '<', before)
      .orderBy('updated_at')
      .limit(limit)
      .offset(offset)
      .execute();
  }

  /** Removes the versions after `v`, so that a long log can go in parts. */
  async cutLog(code: string, v: number): Promise<void> {
    await this.db.deleteFrom('log').where('room', '=', code).where('v', '>', v).execute();
  }

  /** A room's own row goes last, so that an attempt that fails half-way is found and made again. */
  async remove(codes: string[]): Promise<void> {
    if (codes.length === 0) return;
    for (const table of ['members', 'attendees', 'chat', 'log'] as const)
      await this.db.deleteFrom(table).where('room', 'in', codes).execute();
    await this.db.deleteFrom('rooms').where('code', 'in', codes).execute();
  }
}
