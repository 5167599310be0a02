import type { Kysely } from 'kysely';
import { Batcher, type Pace } from './batcher.ts';
import type { AttendeeRow, Tables } from './tables.ts';

export class AttendeeTable {
  /** A crowd that arrives together shares one write. */
  readonly #arrivals: Batcher<AttendeeRow, undefined>;

  constructor(
    private readonly db: Kysely<Tables>,
    pace: Pace,
  ) {
    this.#arrivals = new Batcher(pace, async (rows) => {
      await db
        .insertInto('attendees')
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return rows.map(() => undefined);
    });
  }

  add(room: string, player: string): Promise<void> {
    return this.#arrivals.add({ room, player });
  }

  async has(room: string, player: string): Promise<boolean> {
    const query = this.db
      .selectFrom('attendees')
      .select('room')
      .where('room', '=', room)
      .where('player', '=', player);
    return (await query.executeTakeFirst()) !== undefined;
  }
}
