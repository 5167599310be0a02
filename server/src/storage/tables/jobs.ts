import type { Kysely } from 'kysely';
import type { JobRow, Tables } from '../rows.ts';

/** Jobs are added and deleted only by a `Commit`. */
export class JobTable {
  constructor(private readonly db: Kysely<Tables>) {}

  /** Longest overdue first. */
  due(now: number, limit: number): Promise<JobRow[]> {
    return this.db
      .selectFrom('jobs')
      .selectAll()
      .where('due_at', '<=', now)
      .orderBy('due_at')
      .limit(limit)
      .execute();
  }

  async has(id: string): Promise<boolean> {
    return (
      (await this.db.selectFrom('jobs').select('id').where('id', '=', id).executeTakeFirst()) !== undefined
    );
  }

  async postpone(id: string, change: Pick<JobRow, 'due_at' | 'attempts'>): Promise<void> {
    await this.db.updateTable('jobs').set(change).where('id', '=', id).execute();
  }
}
