import { DAY_MS } from '@turnhall/shared/contract/game';
import { parse } from 'cookie';
import type { Request, Response } from 'express';
import { cookieFor } from '../players/players.ts';
import { isOwnOrigin, isSecure } from '../requests/origin.ts';
import type { RoomContext } from '../rooms/room-model.ts';

/** Chrome keeps no cookie for longer. Each visit renews it. */
const LIFE_MS = 400 * DAY_MS;

/**
 * The cookie by which a browser that has lost its storage gets a new token. Safari erases what scripts store after a
 * week without a visit, and spares a cookie that only the server can read.
 *
 * `SameSite` counts another port or a sister domain as the same site, and lets any site's form have a cookie set. So
 * it is read and written only for a request from this server's own origin.
 */
export class RecoveryCookie {
  #name: string | undefined;

  constructor(private readonly context: Pick<RoomContext, 'store' | 'entropy' | 'settings'>) {}

  isOwnPage(request: Request): boolean {
    const site = request.get('sec-fetch-site') ?? 'same-origin';
    return site === 'same-origin' && isOwnOrigin(request, this.context.settings);
  }

  async read(request: Request): Promise<string | undefined> {
    return this.isOwnPage(request) ? parse(request.get('cookie') ?? '')[await this.#ownName()] : undefined;
  }

  async write(request: Request, response: Response, token: string): Promise<void> {
    // A tab that plays as a second player asks for none, or it would take the place of the usual player's.
    if (!this.isOwnPage(request) || request.query.cookie === 'no') return;
    response.cookie(await this.#ownName(), cookieFor(token), {
      httpOnly: true,
      sameSite: 'strict',
      secure: isSecure(request, this.context.settings),
      path: request.baseUrl,
      maxAge: LIFE_MS,
    });
  }

  /** Cookies know no ports, so two servers on one host must not share a name. */
  async #ownName(): Promise<string> {
    const { store, entropy } = this.context;
    this.#name ??= await store.serverKeys.obtain('cookie-name', () => `turnhall-${entropy.playerId()}`);
    return this.#name;
  }
}
