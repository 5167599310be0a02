import type { Player } from '@turnhall/shared/protocol/state';
import type { Kysely } from 'kysely';
import type { PlayerRow, Tables } from './tables.ts';

export class PlayerTable {
  constructor(private readonly db: Kysely<Tables>) {}

  async add(player: PlayerRow): Promise<void> {
    await this.db.insertInto('players').values(player).execute();
  }

  byId(id: string): Promise<Player | undefined> {
    return this.db.selectFrom('players').select(['id', 'name']).where('id', '=', id).executeTakeFirst();
  }

  byTokenHash(hash: string): Promise<Player | undefined> {
    return this.db
      .selectFrom('players')
      .select(['id', 'name'])
      .where('token_hash', '=', hash)
      .executeTakeFirst();
  }

  async rename(id: string, name: string): Promise<void> {
    await this.db.updateTable('players').set({ name }).where('id', '=', id).execute();
  }
}
