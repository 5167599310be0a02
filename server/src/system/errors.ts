import { type Failure, fail, refuse } from '@turnhall/shared/protocol/errors';
import type { Logger } from 'pino';

// What a `catch` gets may be anything at all.

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A fault that whoever runs the command can mend. Its message is one sentence, and all that is printed. */
export class CliError extends Error {}

/** The database could not be read or written just now. It says nothing against any room. */
export class StorageFault extends Error {}

/** One room's rules threw, or its stored rows make no sense. That room stops, and no other. */
export class RoomFault extends Error {}

export const UNAVAILABLE = fail(
  'unavailable',
  'The service cannot do that just now; it is safe to try again.',
);

/** A room's fault was logged where it arose. */
export function logFault(err: unknown, log: Logger, request?: string): void {
  if (err instanceof RoomFault) return;
  log[err instanceof StorageFault ? 'warn' : 'error']({ err, request }, 'A request failed');
}

/** Logs an exception, and gives what a client is told of it. */
export function failureFor(err: unknown, log: Logger, request?: string): Failure {
  logFault(err, log, request);
  if (err instanceof StorageFault) return UNAVAILABLE;
  return refuse(err instanceof RoomFault ? 'room-stopped' : 'server-fault');
}

/** Anything but the database's own trouble that goes wrong in a room is that room's fault. */
export function blameRoom(err: unknown, room: string, log: Logger): StorageFault | RoomFault {
  if (err instanceof StorageFault || err instanceof RoomFault) return err;
  log.error({ err, room }, 'A room has stopped');
  return new RoomFault(`Room ${room} has stopped.`, { cause: err });
}

/** For work that can do without the database for now. */
export function ignoreStorageFault(error: unknown): void {
  if (!(error instanceof StorageFault)) throw error;
}
