import type { Kysely } from 'kysely';
import type { SubscriptionRow, Tables } from '../rows.ts';

export class SubscriptionTable {
  constructor(private readonly db: Kysely<Tables>) {}

  /** The latest saved first. */
  ofPlayer(player: string): Promise<SubscriptionRow[]> {
    return this.db
      .selectFrom('subscriptions')
      .selectAll()
      .where('player', '=', player)
      .orderBy('saved_at', 'desc')
      .execute();
  }

  /** An endpoint is one browser's, so it goes to whichever player that browser now is. */
  async save(row: SubscriptionRow): Promise<void> {
    await this.db
      .insertInto('subscriptions')
      .values(row)
      .onConflict((conflict) => conflict.column('endpoint').doUpdateSet(row))
      .execute();
  }

  async remove(rows: SubscriptionRow[]): Promise<void> {
    if (rows.length === 0) return;
    const endpoints = rows.map(({ endpoint }) => endpoint);
    await this.db.deleteFrom('subscriptions').where('endpoint', 'in', endpoints).execute();
  }
}

/** Values that a server draws once and keeps for life. */
export class ServerKeyTable {
  constructor(private readonly db: Kysely<Tables>) {}

  /** The stored value. If there is none, `make` gives it; of nodes that do so at once, all get the first. */
  async obtain(name: string, make: () => string): Promise<string> {
    const query = this.db.selectFrom('server_keys').select('value').where('name', '=', name);
    const stored = await query.executeTakeFirst();
    if (stored) return stored.value;
    await this.db
      .insertInto('server_keys')
      .values({ name, value: make() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return (await query.executeTakeFirstOrThrow()).value;
  }
}
