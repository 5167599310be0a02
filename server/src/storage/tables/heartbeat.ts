import type { Kysely } from 'kysely';
import type { OutageRow, Tables } from '../rows.ts';

/** The table's rows: when the service was last up, and when a node last was up without Redis. */
const UP = 1;
const CUT_OFF = 2;

export class HeartbeatTable {
  constructor(private readonly db: Kysely<Tables>) {}

  /** Records that the service is up, and an outage if it has been silent for more than `gapMs`. */
  async beat(now: number, gapMs: number): Promise<{ cutOffAt: number }> {
    const rows = await this.db.selectFrom('heartbeat').selectAll().execute();
    const latest = rows.find(({ id }) => id === UP);
    // The outage goes first, so that a crash between the two writes cannot lose it.
    if (latest && now - latest.at > gapMs) {
      await this.db
        .insertInto('outages')
        .values({ from_at: latest.at, to_at: now })
        .onConflict((conflict) => conflict.column('from_at').doUpdateSet({ to_at: now }))
        .execute();
    }
    await this.#advance(UP, now);
    return { cutOffAt: rows.find(({ id }) => id === CUT_OFF)?.at ?? 0 };
  }

  /** Tells the other nodes that this one may have players whom they do not hear of. */
  noteCutOff(now: number): Promise<void> {
    return this.#advance(CUT_OFF, now);
  }

  /** Newest first. */
  outages(limit: number): Promise<OutageRow[]> {
    return this.db.selectFrom('outages').selectAll().orderBy('from_at', 'desc').limit(limit).execute();
  }

  /** Never backwards, though the node that writes may have been frozen since it read the time. */
  async #advance(id: number, at: number): Promise<void> {
    await this.db
      .insertInto('heartbeat')
      .values({ id, at })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ at }).where('heartbeat.at', '<', at))
      .execute();
  }
}
