export const ERROR_CODES = [
  'bad-request',
  'unauthorized',
  'forbidden',
  'not-found',
  'seat-taken',
  'wrong-status',
  'not-your-turn',
  'stale-turn',
  'illegal-action',
  'rate-limited',
  'too-large',
  'unavailable',
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

export interface ApiError {
  code: ErrorCode;
  /** English, for programmers. A page words `reason` (or else `code`) in its reader's language. */
  message: string;
  reason?: string;
  retryAfterMs?: number;
  /** The most characters that a text which was too long may have. */
  limit?: number;
}

export interface Failure {
  ok: false;
  error: ApiError;
}

export type Answer<Body> = ({ ok: true } & Body) | Failure;

export function fail(code: ErrorCode, message: string, reason?: string): Failure {
  return { ok: false, error: reason === undefined ? { code, message } : { code, message, reason } };
}

export function isFailure(result: object): result is Failure {
  return 'error' in result;
}
