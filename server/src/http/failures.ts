import { type ErrorCode, type Failure, fail, isFailure } from '@turnhall/shared/protocol/errors';
import { explain } from '@turnhall/shared/protocol/schemas';
import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import type { ZodType } from 'zod';
import { checkPayload } from '../requests/payload.ts';
import { failureFor } from '../system/errors.ts';

export const HTTP_STATUS: Record<ErrorCode, number> = {
  'bad-request': 400,
  unauthorized: 401,
  forbidden: 403,
  'not-found': 404,
  'seat-taken': 409,
  'wrong-status': 409,
  'not-your-turn': 409,
  'stale-turn': 409,
  'too-large': 413,
  'illegal-action': 422,
  'rate-limited': 429,
  unavailable: 503,
};

export const NO_ROUTE = fail('not-found', 'There is nothing at this address.');

/** Thrown by a route to answer with a failure. */
export class HttpFailure extends Error {
  constructor(readonly failure: Failure) {
    super(failure.error.message);
  }
}

export function orThrow<Result extends object>(result: Result | Failure): Result {
  if (isFailure(result)) throw new HttpFailure(result);
  return result;
}

export function throwIfRefused(refusal: Failure | undefined): void {
  if (refusal) throw new HttpFailure(refusal);
}

export function check<Value>(schema: ZodType<Value>, input: unknown): Value {
  throwIfRefused(checkPayload(input));
  const checked = schema.safeParse(input);
  if (!checked.success) throw new HttpFailure(explain(checked.error));
  return checked.data;
}

/** Express and its body parsers mark a fault of the request with a status under 500. */
function failureOf(error: unknown, logger: Logger): Failure {
  if (error instanceof HttpFailure) return error.failure;
  if (!(error instanceof Error && 'status' in error) || Number(error.status) >= 500)
    return failureFor(error, logger);
  if ('limit' in error) return fail('too-large', `The body may be at most ${error.limit} bytes.`);
  if (error.status === 404) return NO_ROUTE;
  return fail('bad-request', error instanceof SyntaxError ? 'The body is not valid JSON.' : error.message);
}

/** What the sender of a file may have set before it failed. None of it is true of the error. */
const FILE_HEADERS = ['Content-Encoding', 'Content-Type', 'Content-Disposition', 'ETag', 'Last-Modified'];
const PRECONDITION_FAILED = 412;

export function answerFailures(logger: Logger): ErrorRequestHandler {
  return (err, _request, response, next) => {
    if (response.headersSent) return next(err);
    for (const name of FILE_HEADERS) response.removeHeader(name);
    response.set('Cache-Control', 'no-store');
    if (err?.status === PRECONDITION_FAILED) return void response.status(PRECONDITION_FAILED).end();
    const { error } = failureOf(err, logger);
    if (error.retryAfterMs) response.set('Retry-After', String(Math.ceil(error.retryAfterMs / 1000)));
    if (error.code === 'unauthorized') response.set('WWW-Authenticate', 'Bearer');
    response.status(HTTP_STATUS[error.code]).json({ error });
  };
}
