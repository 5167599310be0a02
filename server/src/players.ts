import { createHash } from 'node:crypto';
import type { Player } from '@turnhall/shared/protocol/state';
import type { Entropy } from './entropy.ts';
import type { Store } from './storage/store.ts';

/** A token is long and random, so a plain hash protects it as well as a slow one would. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

export class Players {
  constructor(
    private readonly store: Store,
    private readonly entropy: Entropy,
  ) {}

  async register(name: string, at: number): Promise<{ player: Player; token: string }> {
    const player = { id: this.entropy.playerId(), name };
    const token = this.entropy.token();
    await this.store.players.add({ ...player, token_hash: hashOf(token), created_at: at });
    return { player, token };
  }

  async identify(token: unknown): Promise<Player | undefined> {
    return typeof token === 'string' ? this.store.players.byTokenHash(hashOf(token)) : undefined;
  }
}
