import { type Failure, fail, refuse } from '@turnhall/shared/protocol/errors';
import type { Logger } from 'pino';

/** The database could not be read or written just now. It says nothing against any room. */
export class StorageFault extends Error {}

/** One room's rules threw, or its stored rows make no sense. That room stops, and no other. */
export class RoomFault extends Error {}

export const UNAVAILABLE = fail(
  'unavailable',
  'The service cannot do that just now; it is safe to try again.',
);

/** What a client is told of an exception. A room's fault was logged where it arose. */
export function failureFor(err: unknown, log: Logger, request?: string): Failure {
  if (err instanceof RoomFault) return refuse('room-stopped');
  log[err instanceof StorageFault ? 'warn' : 'error']({ err, request }, 'A request failed');
  return UNAVAILABLE;
}

/** Anything but the database's own trouble that goes wrong in a room is that room's fault. */
export function blameRoom(err: unknown, room: string, log: Logger): StorageFault | RoomFault {
  if (err instanceof StorageFault || err instanceof RoomFault) return err;
  log.error({ err, room }, 'A room has stopped');
  return new RoomFault(`Room ${room} has stopped.`, { cause: err });
}
