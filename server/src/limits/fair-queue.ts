/** The weight that one key may start in a turn of the event loop: about a millisecond of work. */
export const FULL_TURN = 8;

interface Line {
  /** The weight started in this turn. */
  used: number;
  waiting: { weight: number; start(): void }[];
}

/**
 * Spreads each key's burst over turns of the event loop, in order, so that other keys' work runs in between.
 * Rates bound how much an address may ask for in a second; this bounds how long it can keep the others waiting.
 */
export class FairQueue {
  readonly #lines = new Map<string, Line>();

  /** Nothing if the work may start at once, and otherwise a promise that settles when it may. */
  enter(key: string, weight: number): Promise<void> | undefined {
    const line = this.#lines.get(key);
    if (!line) {
      if (this.#lines.size === 0) setImmediate(this.#nextTurn);
      this.#lines.set(key, { used: weight, waiting: [] });
      return undefined;
    }
    // At a full turn, too, so that nothing overtakes work that has been let in and is about to start.
    if (line.used + weight > FULL_TURN) {
      line.used = FULL_TURN;
      return new Promise((start) => line.waiting.push({ weight, start }));
    }
    line.used += weight;
    return undefined;
  }

  waitingOf(key: string): number {
    return this.#lines.get(key)?.waiting.length ?? 0;
  }

  readonly #nextTurn = () => {
    for (const [key, { waiting }] of this.#lines) {
      if (waiting.length === 0) this.#lines.delete(key);
      let used = 0;
      while (waiting[0] && used + waiting[0].weight <= FULL_TURN) {
        used += waiting[0].weight;
        waiting.shift()?.start();
      }
    }
    if (this.#lines.size > 0) setImmediate(this.#nextTurn);
  };
}
