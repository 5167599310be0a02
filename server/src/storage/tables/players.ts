import type { Player } from '@turnhall/shared/protocol/state';
import type { Kysely } from 'kysely';
import { Batcher, type Pace } from '../batcher.ts';
import type { WriteTogether } from '../commit.ts';
import type { JobRow, PlayerRow, Tables, TokenRow } from '../rows.ts';

type Secrets = Pick<PlayerRow, 'key_hash' | 'transfer_hash' | 'transfer_expires_at'>;

const NO_SECRETS: Secrets = { key_hash: null, transfer_hash: null, transfer_expires_at: null };

export type HeldToken = TokenRow & Pick<PlayerRow, 'name' | 'key_hash'>;

/** Players, and the hashes of all that proves who they are. */
export class PlayerTable {
  /** A crowd that reconnects together shares one write. */
  readonly #sightings: Batcher<{ hash: string; at: number }, undefined>;

  constructor(
    private readonly db: Kysely<Tables>,
    private readonly together: WriteTogether,
    pace: Pace,
  ) {
    this.#sightings = new Batcher(pace, async (sightings) => {
      const hashes = sightings.map(({ hash }) => hash);
      await db
        .updateTable('tokens')
        .set({ last_seen_at: sightings.at(-1)?.at })
        .where('hash', 'in', hashes)
        .execute();
      return sightings.map(() => undefined);
    });
  }

  #living() {
    return this.db.selectFrom('players').select(['id', 'name']).where('name', '<>', '');
  }

  add(player: Player, token: TokenRow): Promise<void> {
    return this.together(
      this.db.insertInto('players').values({ ...player, ...NO_SECRETS, created_at: token.last_seen_at }),
      this.db.insertInto('tokens').values(token),
    );
  }

  byId(id: string): Promise<Player | undefined> {
    return this.#living().where('id', '=', id).executeTakeFirst();
  }

  /** Empty for a player who has been deleted. */
  async nameOf(id: string): Promise<string> {
    return (await this.byId(id))?.name ?? '';
  }

  byKey(hash: string): Promise<Player | undefined> {
    return this.#living().where('key_hash', '=', hash).executeTakeFirst();
  }

  byTransfer(hash: string, now: number): Promise<Player | undefined> {
    return this.#living()
      .where('transfer_hash', '=', hash)
      .where('transfer_expires_at', '>', now)
      .executeTakeFirst();
  }

  /** As `byTransfer`, but at most once for each code. */
  spendTransfer(hash: string, now: number): Promise<Player | undefined> {
    return this.db
      .updateTable('players')
      .set({ transfer_hash: null, transfer_expires_at: null })
      .where('transfer_hash', '=', hash)
      .where('transfer_expires_at', '>', now)
      .returning(['id', 'name'])
      .executeTakeFirst();
  }

  async change(id: string, changes: Partial<Secrets & Pick<PlayerRow, 'name'>>): Promise<void> {
    await this.db.updateTable('players').set(changes).where('id', '=', id).where('name', '<>', '').execute();
  }

  tokenBy(column: 'hash' | 'cookie_hash', hash: string): Promise<HeldToken | undefined> {
    return this.db
      .selectFrom('tokens')
      .innerJoin('players', 'players.id', 'tokens.player')
      .selectAll('tokens')
      .select(['name', 'key_hash'])
      .where(column, '=', hash)
      .where('name', '<>', '')
      .executeTakeFirst();
  }

  /** The latest seen first. */
  tokensOf(player: string): Promise<TokenRow[]> {
    return this.db
      .selectFrom('tokens')
      .selectAll()
      .where('player', '=', player)
      .orderBy('last_seen_at', 'desc')
      .execute();
  }

  /** Those of these tokens that have not been ended. */
  async standingTokens(hashes: string[]): Promise<Set<string>> {
    const rows = await this.db.selectFrom('tokens').select('hash').where('hash', 'in', hashes).execute();
    return new Set(rows.map(({ hash }) => hash));
  }

  async addToken(token: TokenRow): Promise<void> {
    await this.db.insertInto('tokens').values(token).execute();
  }

  async changeToken(hash: string, changes: Partial<TokenRow>): Promise<void> {
    await this.db.updateTable('tokens').set(changes).where('hash', '=', hash).execute();
  }

  seeToken(hash: string, at: number): Promise<void> {
    return this.#sightings.add({ hash, at });
  }

  /** Ends tokens, and the subscriptions of each device that is left with none. */
  endTokens(player: string, hashes: string[]): Promise<void> {
    const stillSignedIn = this.db
      .selectFrom('tokens')
      .select('device')
      .where('player', '=', player)
      .where('hash', 'not in', hashes);
    return this.together(
      this.db.deleteFrom('tokens').where('hash', 'in', hashes),
      this.db
        .deleteFrom('subscriptions')
        .where('player', '=', player)
        .where('device', 'not in', stillSignedIn),
    );
  }

  /** Leaves nothing of a player but an id, which `job` needs to find their rooms by. */
  blank(id: string, job: JobRow): Promise<void> {
    return this.together(
      this.db
        .updateTable('players')
        .set({ name: '', ...NO_SECRETS })
        .where('id', '=', id),
      this.db.deleteFrom('tokens').where('player', '=', id),
      this.db.deleteFrom('subscriptions').where('player', '=', id),
      this.db.deleteFrom('chat').where('sender', '=', id),
      this.db
        .insertInto('jobs')
        .values(job)
        .onConflict((conflict) => conflict.doNothing()),
    );
  }

  /** It also takes what requests that were under way have added since `blank`. */
  remove(id: string): Promise<void> {
    return this.together(
      this.db.deleteFrom('players').where('id', '=', id),
      this.db.deleteFrom('chat').where('sender', '=', id),
      ...(['tokens', 'subscriptions', 'members', 'attendees'] as const).map((table) =>
        this.db.deleteFrom(table).where('player', '=', id),
      ),
    );
  }
}
