import { type Failure, isFailure } from '@turnhall/shared/protocol/errors';
import { isRoomCode } from '@turnhall/shared/protocol/room-code';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { Parts } from './parts.ts';

/**
 * Finds a room for someone who is not in it yet. An address that has tried too many wrong codes is refused right
 * ones too, or it could go on guessing; its players still get into their own rooms.
 */
export async function knock<Result extends object>(
  { hall, limiter, context }: Parts,
  { address, player }: { address: string; player?: string },
  code: string,
  task: (room: LiveRoom) => Promise<Result>,
): Promise<Result | Failure> {
  const blocked = await limiter.unlessLeft('rateAddressMisses', address);
  if (blocked && !(player && isRoomCode(code) && (await context.store.listing.isMember(code, player))))
    return blocked;
  const result = await hall.use(code, task);
  if (isFailure(result) && result.error.reason === 'no-room')
    await limiter.spend('rateAddressMisses', address);
  return result;
}
