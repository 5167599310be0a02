import type { Kysely } from 'kysely';
import { Batcher, type Pace } from '../batcher.ts';
import type { AttendeeRow, ChatRow, Tables } from '../rows.ts';

export class ChatTable {
  constructor(private readonly db: Kysely<Tables>) {}

  read(room: string): Promise<ChatRow[]> {
    return this.db
      .selectFrom('chat')
      .selectAll()
      .where('room', '=', room)
      .orderBy('at')
      .orderBy('id')
      .execute();
  }

  /** False if the line was there already. */
  async add(line: ChatRow): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.db
      .insertInto('chat')
      .values(line)
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    return numInsertedOrUpdatedRows === 1n;
  }

  async remove(room: string, ids: string[]): Promise<void> {
    await this.db.deleteFrom('chat').where('room', '=', room).where('id', 'in', ids).execute();
  }
}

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
