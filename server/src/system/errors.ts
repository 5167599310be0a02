import { type Failure, fail } from '@turnhall/shared/protocol/errors';
import { refuse } from '@turnhall/shared/protocol/refusals';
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

/** The database could not be read or written just now. It says nothing against any log. */
export class StorageFault extends Error {}

/** One log's rules threw, or its stored rows make no sense. That log stops, and no other. */
export class LogFault extends Error {}

/** A stored room does not fit the rules that are loaded. The message holds no secret, and its players are told it. */
export class RulesFault extends Error {}

export const UNAVAILABLE = fail(
  'unavailable',
  'The service cannot do that just now; it is safe to try again.',
);

/** A log's fault was reported where it arose. */
export function logFault(err: unknown, logger: Logger, request?: string): void {
  if (err instanceof LogFault) return;
  logger[err instanceof StorageFault ? 'warn' : 'error']({ err, request }, 'A request failed');
}

/** Logs an exception, and gives what a client is told of it. */
export function failureFor(err: unknown, logger: Logger, request?: string): Failure {
  logFault(err, logger, request);
  if (err instanceof StorageFault) return UNAVAILABLE;
  if (err instanceof LogFault && err.cause instanceof RulesFault)
    return fail('unavailable', err.cause.message, 'room-stopped');
  return refuse(err instanceof LogFault ? 'room-stopped' : 'server-fault');
}

/** Anything but the database's own trouble that goes wrong in a log is that log's fault. */
export function blameLog(err: unknown, kind: string, code: string, logger: Logger): StorageFault | LogFault {
  if (err instanceof StorageFault || err instanceof LogFault) return err;
  logger.error({ err, [kind]: code }, `A ${kind} has stopped`);
  return new LogFault(`The ${kind} ${code} has stopped.`, { cause: err });
}

/** For work that can do without the database for now. */
export function ignoreStorageFault(error: unknown): void {
  if (!(error instanceof StorageFault)) throw error;
}
