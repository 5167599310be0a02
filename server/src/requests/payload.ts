import { type Failure, fail } from '@turnhall/shared/protocol/errors';

const DEPTH = 8;

export const NOT_JSON = fail('bad-request', 'A request must be JSON, not binary.');

export function requestTooLarge(mostKb: number): Failure {
  return fail('too-large', `A request may be at most ${mostKb} kB.`);
}

class Refused {
  constructor(readonly failure: Failure) {}
}

/** About the bytes that a value takes as JSON. */
function sizeOf(value: unknown, depth: number): number {
  if (typeof value === 'string') return Buffer.byteLength(value) + 2;
  if (typeof value !== 'object' || value === null) return 2;
  if (depth > DEPTH) throw new Refused(fail('bad-request', `A request may nest at most ${DEPTH} deep.`));
  if (ArrayBuffer.isView(value)) throw new Refused(NOT_JSON);
  let bytes = 2;
  for (const key in value) {
    if (key === '__proto__')
      throw new Refused(fail('bad-request', 'A request may not have the key __proto__.'));
    bytes += (Array.isArray(value) ? 0 : key.length + 3) + sizeOf(Reflect.get(value, key), depth + 1);
  }
  return bytes;
}

/** Refuses, before any schema sees it, a payload that is too large, too deep, binary, or has `__proto__`. */
export function checkPayload(payload: unknown, mostKb = Number.POSITIVE_INFINITY): Failure | undefined {
  try {
    return sizeOf(payload, 1) <= 1024 * mostKb ? undefined : requestTooLarge(mostKb);
  } catch (error) {
    if (error instanceof Refused) return error.failure;
    throw error;
  }
}
