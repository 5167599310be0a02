import { createHmac, timingSafeEqual } from 'node:crypto';
import { CODE_ALPHABET, formatKey, parseKey } from '@turnhall/shared/protocol/room-code';
import type { RoomContext } from '../rooms/room-model.ts';
import { type Club, cardVersionOf } from './decide.ts';

/** About 71 bits, and few enough to type on a computer that has no camera. */
const SIGNATURE_LENGTH = 15;

/**
 * A card is its member's number and the server's signature of the version that made it. So it is in no log, snapshot
 * or note between nodes, and a command that comes again still gets the same one.
 */
export class Cards {
  #secret: string | undefined;

  constructor(private readonly context: Pick<RoomContext, 'store' | 'entropy'>) {}

  async make(club: string, member: string, v: number): Promise<string> {
    this.#secret ??= await this.context.store.serverKeys.obtain('cards', this.context.entropy.token);
    const bytes = createHmac('sha256', this.#secret).update(`${club} ${member} ${v}`).digest();
    const letters = [...bytes.subarray(0, SIGNATURE_LENGTH)].map(
      (byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length],
    );
    return `${member.slice(1)}-${formatKey(letters.join(''))}`;
  }

  /** The member whose present card this is, however it was typed or pasted. */
  async memberOf(club: Club, card: string): Promise<string | undefined> {
    const given = parseKey(card);
    const member = `m${given.slice(0, -SIGNATURE_LENGTH)}`;
    const v = cardVersionOf(club, member);
    if (v === undefined) return undefined;
    const real = parseKey(await this.make(club.code, member, v));
    return timingSafeEqual(Buffer.from(given), Buffer.from(real)) ? member : undefined;
  }
}
