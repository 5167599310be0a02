import { type Failure, fail } from '@turnhall/shared/protocol/errors';

export const MESSAGE_BYTES = 16 * 1024;
const DEPTH = 8;

class Refused {
  constructor(readonly failure: Failure) {}
}

/** About the bytes that a value takes as JSON. */
function weigh(value: unknown, depth: number): number {
  if (typeof value === 'string') return Buffer.byteLength(value) + 2;
  if (typeof value !== 'object' || value === null) return 2;
  if (depth > DEPTH) throw new Refused(fail('bad-request', `A request may nest at most ${DEPTH} deep.`));
  if (ArrayBuffer.isView(value))
    throw new Refused(fail('bad-request', 'A request must be JSON, not binary.'));
  let bytes = 2;
  for (const [key, member] of Object.entries(value)) {
    if (key === '__proto__')
      throw new Refused(fail('bad-request', 'A request may not have the key __proto__.'));
    bytes += (Array.isArray(value) ? 0 : key.length + 3) + weigh(member, depth + 1);
  }
  return bytes;
}

/** Refuses what no schema should have to look at: the huge, the deep and the poisoned. */
export function screen(payload: unknown): Failure | undefined {
  try {
    if (weigh(payload, 1) <= MESSAGE_BYTES) return undefined;
    return fail('too-large', `A request may be at most ${MESSAGE_BYTES / 1024} kB.`);
  } catch (error) {
    if (error instanceof Refused) return error.failure;
    throw error;
  }
}
