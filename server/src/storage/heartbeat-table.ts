import type { Kysely } from 'kysely';
import type { OutageRow, Tables } from './tables.ts';

export class HeartbeatTable {
  constructor(private readonly db: Kysely<Tables>) {}

  /** Records that the service is up, and an outage if it has been silent for more than `gapMs`. */
  async beat(now: number, gapMs: number): Promise<void> {
    const latest = await this.db.selectFrom('heartbeat').select('at').executeTakeFirst();
    // The outage goes first, so that a crash between the two writes cannot lose it.
    if (latest && now - latest.at > gapMs) {
      await this.db
        .insertInto('outages')
        .values({ from_at: latest.at, to_at: now })
        .onConflict((conflict) => conflict.column('from_at').doUpdateSet({ to_at: now }))
        .execute();
    }
    // Never backwards, though the node that writes may have been frozen since it read the time.
    await this.db
      .insertInto('heartbeat')
      .values({ id: 1, at: now })
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet({ at: now }).where('heartbeat.at', '<', now),
      )
      .execute();
  }

  /** Newest first. */
  outages(limit: number): Promise<OutageRow[]> {
    return this.db.selectFrom('outages').selectAll().orderBy('from_at', 'desc').limit(limit).execute();
  }
}
