import { createHash } from 'node:crypto';
import { formatKey, parseKey } from '@turnhall/shared/protocol/room-code';
import type { Device, Identity, Player } from '@turnhall/shared/protocol/state';
import type { LogContext } from '../log/model.ts';
import type { JobRow, TokenRow } from '../storage/rows.ts';
import type { Entropy } from '../system/entropy.ts';
import { logFault } from '../system/errors.ts';
import type { Settings } from '../system/settings.ts';
import type { PlayerSockets } from './player-sockets.ts';

const TRANSFER_MS = 5 * 60_000;
/** A device's "last seen" is written no more often than this. */
const SIGHTING_MS = 5 * 60_000;

const TOKENS_A_DEVICE = 10;

/** Every secret here is long and random, so a plain hash protects it as well as a slow one would. */
function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

/** A token gives its cookie, and the cookie does not give the token. So it can be renewed without being stored. */
export function cookieFor(token: string): string {
  return hashOf(`cookie ${token}`);
}

/** What a request says of the device that sent it. */
export type DeviceKind = Pick<TokenRow, 'browser' | 'platform'>;

const UNKNOWN_KIND: DeviceKind = { browser: null, platform: null };

/** Whom a token stands for. */
export interface Bearer extends Player {
  device: string;
  token: string;
  tokenHash: string;
  hasKey: boolean;
  hasCookie: boolean;
}

type PlayersContext = Pick<LogContext, 'store' | 'clock' | 'jobs' | 'logger'> & {
  entropy: Entropy;
  settings: Settings;
};

/** Who people are: their tokens and devices, and the cookies, keys and transfer codes that get them new tokens. */
export class Players {
  constructor(
    private readonly context: PlayersContext,
    readonly sockets: PlayerSockets,
  ) {}

  async register(name: string, kind = UNKNOWN_KIND): Promise<Identity> {
    const player = { id: this.context.entropy.playerId(), name };
    const { token, row } = this.#drawToken(player, kind);
    await this.context.store.players.add(player, row);
    return { player, token };
  }

  async identify(token: unknown): Promise<Bearer | undefined> {
    if (typeof token !== 'string') return undefined;
    const { store, clock, logger } = this.context;
    const row = await store.players.tokenBy('hash', hashOf(token));
    if (!row) return undefined;
    if (clock.now() - row.last_seen_at >= SIGHTING_MS)
      store.players.seeToken(row.hash, clock.now()).catch((error) => logFault(error, logger));
    const { player: id, name, device, hash: tokenHash, key_hash, cookie_hash } = row;
    return { id, name, device, token, tokenHash, hasKey: key_hash !== null, hasCookie: cookie_hash !== null };
  }

  /** For a token from before there were cookies. */
  addCookie({ token, tokenHash }: Bearer, kind: DeviceKind): Promise<void> {
    return this.context.store.players.changeToken(tokenHash, {
      ...kind,
      cookie_hash: hashOf(cookieFor(token)),
    });
  }

  async rename(id: string, name: string): Promise<void> {
    await this.context.store.players.change(id, { name });
    this.sockets.announce({ kind: 'renamed', player: { id, name } });
  }

  /** A code that another device can trade, once and soon, for a token of its own. It ends the earlier one. */
  async offerTransfer(id: string): Promise<{ code: string; expiresAt: number }> {
    const { store, entropy, clock } = this.context;
    const code = entropy.token();
    const expiresAt = clock.now() + TRANSFER_MS;
    await store.players.change(id, { transfer_hash: hashOf(code), transfer_expires_at: expiresAt });
    return { code, expiresAt };
  }

  byTransfer(code: string): Promise<Player | undefined> {
    return this.context.store.players.byTransfer(hashOf(code), this.context.clock.now());
  }

  spendTransfer(code: string): Promise<Player | undefined> {
    return this.context.store.players.spendTransfer(hashOf(code), this.context.clock.now());
  }

  /** A new recovery key, which ends the earlier one. */
  async makeKey(id: string): Promise<string> {
    const key = this.context.entropy.recoveryKey();
    await this.context.store.players.change(id, { key_hash: hashOf(key) });
    return formatKey(key);
  }

  byKey(key: string): Promise<Player | undefined> {
    return this.context.store.players.byKey(hashOf(parseKey(key)));
  }

  async byCookie(cookie: string): Promise<{ player: Player; device: string } | undefined> {
    const row = await this.context.store.players.tokenBy('cookie_hash', hashOf(cookie));
    return row && { player: { id: row.player, name: row.name }, device: row.device };
  }

  /**
   * A new token, for a new device or for one that has shown its cookie. That device's earlier tokens stay good: an
   * iPhone's browser and its home-screen app begin with one cookie, and must not sign each other out.
   */
  async signIn(player: Player, kind: DeviceKind, device?: string): Promise<Identity> {
    const { store, settings } = this.context;
    const { token, row } = this.#drawToken(player, kind, device);
    await store.players.addToken(row);
    const others = (await store.players.tokensOf(player.id)).filter(({ hash }) => hash !== row.hash);
    const siblings = others.filter((each) => each.device === row.device);
    // The device was signed out while its cookie was being read.
    if (device !== undefined && siblings.length === 0) await this.#endTokens(player.id, [row]);
    // Its own go first, so that a browser which cannot keep a token never pushes out another device.
    const spare = siblings.slice(TOKENS_A_DEVICE - 1);
    const rest = others.filter((each) => !spare.includes(each));
    await this.#endTokens(player.id, [...spare, ...rest.slice(settings.maxPlayerTokens - 1)]);
    return { player, token };
  }

  /** The one that asks comes first, and then the latest seen. */
  async devicesOf({ id, device: own }: Bearer): Promise<Device[]> {
    const devices = new Map<string, Device>();
    for (const { device, last_seen_at, browser, platform } of await this.context.store.players.tokensOf(id)) {
      if (devices.has(device)) continue;
      devices.set(device, {
        id: device,
        current: device === own || undefined,
        lastSeenAt: device === own ? this.context.clock.now() : last_seen_at,
        browser: browser ?? undefined,
        platform: platform ?? undefined,
      });
    }
    return [...devices.values()].sort((a, b) => Number(b.id === own) - Number(a.id === own));
  }

  /** Returns whether the player had such a device. */
  async signOut(id: string, device: string): Promise<boolean> {
    const tokens = (await this.context.store.players.tokensOf(id)).filter((row) => row.device === device);
    if (tokens.length === 0) return false;
    await this.#endTokens(id, tokens);
    // Its cookie may have got it another meanwhile.
    await this.signOut(id, device);
    return true;
  }

  /** The player is gone with the first write. `erasure` is stored with it, and sees to their rooms. */
  async remove(id: string, erasure: JobRow): Promise<void> {
    await this.context.store.players.blank(id, erasure);
    this.sockets.announce({ kind: 'deleted', player: id });
    await this.context.jobs.run([erasure]);
  }

  #drawToken({ id }: Player, kind: DeviceKind, device = this.context.entropy.playerId()) {
    const token = this.context.entropy.token();
    const row: TokenRow = {
      ...kind,
      hash: hashOf(token),
      player: id,
      device,
      cookie_hash: hashOf(cookieFor(token)),
      last_seen_at: this.context.clock.now(),
    };
    return { token, row };
  }

  async #endTokens(player: string, rows: TokenRow[]): Promise<void> {
    if (rows.length === 0) return;
    const tokens = rows.map(({ hash }) => hash);
    await this.context.store.players.endTokens(player, tokens);
    this.sockets.announce({ kind: 'signed-out', player, tokens });
  }
}
