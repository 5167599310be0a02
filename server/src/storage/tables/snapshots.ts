import type { Kysely } from 'kysely';
import type { NewSnapshotRow, Tables } from '../rows.ts';

const PARKED = -1;
const UNPARKED = 0;

export function wasParked(dueAt: number | null | undefined): boolean {
  return dueAt === PARKED || dueAt === UNPARKED;
}

/** One row for each log, of any kind: its latest snapshot, and when it next needs the server. */
export class SnapshotTable {
  constructor(private readonly db: Kysely<Tables>) {}

  #ofKind(kind: string) {
    return this.db.selectFrom('snapshots').where('kind', '=', kind);
  }

  read(kind: string, code: string): Promise<Pick<NewSnapshotRow, 'snapshot' | 'due_at'> | undefined> {
    return this.#ofKind(kind).select(['snapshot', 'due_at']).where('code', '=', code).executeTakeFirst();
  }

  async createdBy(kind: string, creator: string, creationId: string): Promise<string | undefined> {
    const row = await this.#ofKind(kind)
      .select('code')
      .where('creator', '=', creator)
      .where('creation_id', '=', creationId)
      .executeTakeFirst();
    return row?.code;
  }

  /** Whether a log of any kind has one of these codes. */
  async hasAny(codes: string[]): Promise<boolean> {
    const query = this.db
      .selectFrom('snapshots')
      .select('code')
      .where('code', 'in', ['', ...codes]);
    return (await query.executeTakeFirst()) !== undefined;
  }

  /** The logs that may have a deadline to fire, longest overdue first. */
  async due(kind: string, now: number, limit: number): Promise<string[]> {
    const rows = await this.#ofKind(kind)
      .select('code')
      .where('due_at', '>', PARKED)
      .where('due_at', '<=', now)
      .orderBy('due_at')
      .limit(limit)
      .execute();
    return rows.map(({ code }) => code);
  }

  /**
   * Takes a log that has stopped out of the sweeps, which would fail on it every second. Its due time becomes a
   * mark, by which the next start tries it again, and by which a room's players get back the time that it stood still.
   */
  async park(code: string): Promise<void> {
    await this.db
      .updateTable('snapshots')
      .set({ due_at: PARKED })
      .where('code', '=', code)
      .where('due_at', '>', PARKED)
      .execute();
  }

  async unparkAll(kind: string): Promise<void> {
    await this.db
      .updateTable('snapshots')
      .set({ due_at: UNPARKED })
      .where('kind', '=', kind)
      .where('due_at', '=', PARKED)
      .execute();
  }
}
