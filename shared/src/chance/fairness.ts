import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Chance, chanceFromWords } from './chance.ts';

/** Names the construction in this file. A room records it, so it can never change. */
export const GENERATOR = 'chacha20-1';

const BLOCK_BYTES = 64;

/** The SHA-256 of the seed as it is shown, so that `printf %s SEED | sha256sum` checks it. */
export function commitTo(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(seed)));
}

/** Mixes in the ids of the commands by which people sat, which the server did not know when it committed. */
export function makeKey(seed: string, ids: readonly string[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify([seed, ...ids]))));
}

/** The draws of one step (0 is the set-up). Each step has a stream of its own, so no position is stored. */
export function chanceAt(key: string, step: number): Chance {
  let block: DataView | undefined;
  let words = 0;
  return chanceFromWords(() => {
    const offset = (words * 4) % BLOCK_BYTES;
    if (!block || offset === 0) block = keystream(key, step, (words * 4) / BLOCK_BYTES);
    words += 1;
    return block.getUint32(offset, true);
  });
}

function keystream(key: string, step: number, counter: number): DataView {
  const nonce = new Uint8Array(12);
  new DataView(nonce.buffer).setUint32(0, step, true);
  const bytes = chacha20(hexToBytes(key), nonce, new Uint8Array(BLOCK_BYTES), undefined, counter);
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
