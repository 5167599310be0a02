import type { Player } from '@turnhall/shared/protocol/state';
import type { Kysely } from 'kysely';
import type { PlayerRow, Tables, TokenRow } from '../rows.ts';

export class PlayerTable {
  constructor(private readonly db: Kysely<Tables>) {}

  async add(player: PlayerRow): Promise<void> {
    await this.db.insertInto('players').values(player).execute();
  }

  byId(id: string): Promise<Player | undefined> {
    return this.db.selectFrom('players').select(['id', 'name']).where('id', '=', id).executeTakeFirst();
  }

  /** Empty for a player who has been deleted. */
  async nameOf(id: string): Promise<string> {
    return (await this.byId(id))?.name ?? '';
  }

  /** A player's first token is in their own row, so that making one is a single write. */
  async byTokenHash(hash: string): Promise<Player | undefined> {
    const players = this.db.selectFrom('players').select(['players.id', 'players.name']);
    return (
      (await players.where('token_hash', '=', hash).executeTakeFirst()) ??
      players
        .innerJoin('tokens', 'tokens.player', 'players.id')
        .where('tokens.hash', '=', hash)
        .where('tokens.expires_at', 'is', null)
        .executeTakeFirst()
    );
  }

  async rename(id: string, name: string): Promise<void> {
    await this.db.updateTable('players').set({ name }).where('id', '=', id).execute();
  }

  async addToken(token: TokenRow): Promise<void> {
    await this.db.insertInto('tokens').values(token).execute();
  }

  /** Turns an unexpired transfer code into a lasting token, at most once, and returns whose it is. */
  async redeem(codeHash: string, tokenHash: string, now: number): Promise<string | undefined> {
    const row = await this.db
      .updateTable('tokens')
      .set({ hash: tokenHash, expires_at: null })
      .where('hash', '=', codeHash)
      .where('expires_at', '>', now)
      .returning('player')
      .executeTakeFirst();
    return row?.player;
  }

  async dropExpiredTokens(now: number): Promise<void> {
    await this.db.deleteFrom('tokens').where('expires_at', '<=', now).execute();
  }

  /** The player's own row goes last, so that an attempt that fails half-way can be made again. */
  async remove(id: string): Promise<void> {
    await this.db.deleteFrom('members').where('player', '=', id).execute();
    await this.db.deleteFrom('attendees').where('player', '=', id).execute();
    await this.db.deleteFrom('chat').where('sender', '=', id).execute();
    await this.db.deleteFrom('players').where('id', '=', id).execute();
    await this.db.deleteFrom('tokens').where('player', '=', id).execute();
  }
}
