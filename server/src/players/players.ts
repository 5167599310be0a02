import { createHash } from 'node:crypto';
import { Listeners } from '@turnhall/shared/client/listeners';
import type { Identity, Player } from '@turnhall/shared/protocol/state';
import { EVERYONE } from '../cluster/bus.ts';
import type { LogContext } from '../log/model.ts';
import type { Entropy } from '../system/entropy.ts';

const TRANSFER_MS = 5 * 60_000;

/** A token is long and random, so a plain hash protects it as well as a slow one would. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

export class Players {
  /** Told the id of each player who is deleted. */
  readonly deletions = new Listeners<string>();

  constructor(private readonly context: Pick<LogContext, 'store' | 'bus' | 'clock'> & { entropy: Entropy }) {}

  async register(name: string): Promise<Identity> {
    const { store, entropy, clock } = this.context;
    const player = { id: entropy.playerId(), name };
    const token = entropy.token();
    await store.players.add({ ...player, token_hash: hashOf(token), created_at: clock.now() });
    return { player, token };
  }

  async identify(token: unknown): Promise<Player | undefined> {
    return typeof token === 'string' ? this.context.store.players.byTokenHash(hashOf(token)) : undefined;
  }

  /** A code that another device can trade, once and soon, for a token of its own. */
  async offerTransfer(player: string): Promise<{ code: string; expiresAt: number }> {
    const { store, entropy, clock } = this.context;
    const code = entropy.token();
    const expiresAt = clock.now() + TRANSFER_MS;
    await store.players.addToken({ hash: hashOf(code), player, expires_at: expiresAt });
    return { code, expiresAt };
  }

  async redeemTransfer(code: string): Promise<Identity | undefined> {
    const { store, entropy, clock } = this.context;
    const token = entropy.token();
    const id = await store.players.redeem(hashOf(code), hashOf(token), clock.now());
    const player = id === undefined ? undefined : await store.players.byId(id);
    return player && { player, token };
  }

  async remove(id: string): Promise<void> {
    await this.context.store.players.remove(id);
    this.deletions.tell(id);
    this.context.bus?.publish(EVERYONE, { kind: 'deleted', player: id });
  }
}
