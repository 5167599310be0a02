import type { Kysely } from 'kysely';
import type { JobRow, Tables } from '../rows.ts';

/** A job is added with what causes it, and deleted by a `Commit`. */
export class JobTable {
  constructor(private readonly db: Kysely<Tables>) {}

  /** Longest overdue first. */
  due(now: number, limit: number, exceptKinds: string[] = []): Promise<JobRow[]> {
    return this.db
      .selectFrom('jobs')
      .selectAll()
      .where('due_at', '<=', now)
      .$if(exceptKinds.length > 0, (query) => query.where('kind', 'not in', exceptKinds))
      .orderBy('due_at')
      .limit(limit)
      .execute();
  }

  async has(id: string): Promise<boolean> {
    return (
      (await this.db.selectFrom('jobs').select('id').where('id', '=', id).executeTakeFirst()) !== undefined
    );
  }

  /** Puts a job off, unless another node has done so since it was read. Returns whether this call did. */
  async claim({ id, due_at }: JobRow, until: number): Promise<boolean> {
    const { numUpdatedRows } = await this.db
      .updateTable('jobs')
      .set({ due_at: until })
      .where('id', '=', id)
      .where('due_at', '=', due_at)
      .executeTakeFirstOrThrow();
    return numUpdatedRows === 1n;
  }

  async postpone(id: string, change: Pick<JobRow, 'due_at' | 'attempts'>): Promise<void> {
    await this.db.updateTable('jobs').set(change).where('id', '=', id).execute();
  }
}
