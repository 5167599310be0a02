import type { Kysely } from 'kysely';
import type { ChatRow, Tables } from './tables.ts';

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
