import type { Move } from '../move.ts';
import type { Position } from '../position.ts';

export const EXACT = 0;
export const AT_LEAST = 1;
export const AT_MOST = 2;

const SLOTS = 1 << 17;
const WIDTH = 4;

/** A 32-bit hash of the position. Two with different salts pick a slot and confirm it. */
function hashOf({ sets, turn, castling, enPassant }: Position, salt: number): number {
  let hash = salt ^ turn ^ (castling << 1) ^ (enPassant << 5);
  for (let index = 0; index < 14; index++) {
    hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) ^ (sets[index] ?? 0);
    hash = Math.imul(hash ^ (hash >>> 13), salt);
  }
  return hash ^ (hash >>> 16);
}

export const slotHash = (position: Position): number => hashOf(position, 0x297a2d39);
export const checkHash = (position: Position): number => hashOf(position, 0x1b873593);

/** What earlier searches found about positions. `find` selects an entry, which the other methods then read. */
export class TranspositionTable {
  readonly #entries = new Int32Array(SLOTS * WIDTH);
  #at = 0;

  clear(): void {
    this.#entries.fill(0);
  }

  find(slot: number, check: number): boolean {
    this.#at = (slot & (SLOTS - 1)) * WIDTH;
    return this.#entries[this.#at] === check;
  }

  get move(): Move {
    return this.#entries[this.#at + 1] ?? 0;
  }

  get score(): number {
    return this.#entries[this.#at + 2] ?? 0;
  }

  get depth(): number {
    return (this.#entries[this.#at + 3] ?? 0) >> 2;
  }

  get bound(): number {
    return (this.#entries[this.#at + 3] ?? 0) & 3;
  }

  store(slot: number, check: number, move: Move, score: number, depth: number, bound: number): void {
    const at = (slot & (SLOTS - 1)) * WIDTH;
    this.#entries[at] = check;
    this.#entries[at + 1] = move;
    this.#entries[at + 2] = score;
    this.#entries[at + 3] = (depth << 2) | bound;
  }
}
