import type { IncomingMessage } from 'node:http';
import { type Failure, isFailure } from '@turnhall/shared/protocol/errors';
import { CODE_LENGTH, isRoomCode } from '@turnhall/shared/protocol/room-code';
import { claimedAddress, clientAddress } from '../limits/client-address.ts';
import type { Limiter } from '../limits/limiter.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { Settings } from '../system/settings.ts';
import type { Services } from './services.ts';

/** All the visitors that an untrusted proxy names may try this many times one visitor's wrong codes. */
const VISITORS_OF_UNTRUSTED_PROXY = 10;

export interface Visitor {
  address: string;
  /** Who an untrusted proxy says that it is. */
  claimed?: string;
  player?: string;
}

export function visitorOf(request: IncomingMessage, { trustProxy }: Settings): Visitor {
  return { address: clientAddress(request, trustProxy), claimed: claimedAddress(request, trustProxy) };
}

/**
 * Behind a proxy that is not trusted, one visitor's guesses must not lock out the rest, so each has a count. The
 * name may be made up, which buys some more guesses, but only at codes that are far too long for that to matter.
 */
async function unlessMayGuess(limiter: Limiter, { address, claimed }: Visitor, code: string) {
  if (claimed === undefined || code.length < CODE_LENGTH)
    return limiter.unlessLeft('rateAddressMisses', address);
  return (
    (await limiter.unlessLeft('rateAddressMisses', `${address} ${claimed}`)) ??
    limiter.unlessLeft('rateAddressMisses', address, VISITORS_OF_UNTRUSTED_PROXY)
  );
}

/**
 * Finds a room for someone who is not in it yet. An address that has tried too many wrong codes is refused right
 * ones too, or it could go on guessing; its players still get into their own rooms.
 */
export async function findRoomRateLimited<Result extends object>(
  { rooms, limiter, context }: Services,
  visitor: Visitor,
  code: string,
  task: (room: LiveRoom) => Promise<Result>,
): Promise<Result | Failure> {
  const { address, claimed, player } = visitor;
  const blocked = await unlessMayGuess(limiter, visitor, code);
  if (blocked && !(player && isRoomCode(code) && (await context.store.rooms.isMember(code, player))))
    return blocked;
  const result = await rooms.use(code, task);
  if (isFailure(result) && result.error.reason === 'no-room') {
    await limiter.spend('rateAddressMisses', address);
    if (claimed !== undefined) await limiter.spend('rateAddressMisses', `${address} ${claimed}`);
  }
  return result;
}
