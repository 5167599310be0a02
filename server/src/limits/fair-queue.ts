/** The weight that one key may start in a turn: about a millisecond of work. */
export const FULL_TURN = 8;
/** Long enough for someone else's move to be read, stored and sent between two turns. */
const LEAST_PAUSE_MS = 4;
/** Weights are only estimates, so a turn is timed, and followed by a pause this many times as long. */
const PAUSE_FACTOR = 4;
/** A turn that a garbage collection made long must not stall those who wait. */
const LONGEST_PAUSE_MS = 50;

interface Line {
  /** The weight started in this turn. */
  used: number;
  waiting: { weight: number; start(): void }[];
}

/**
 * Spreads each key's burst over turns, in order, so that the event loop is free for other work in between.
 * Rates bound how much an address may ask for in a second; this bounds how long it can keep the others waiting.
 */
export class FairQueue {
  readonly #lines = new Map<string, Line>();

  /** Nothing if the work may start at once, and otherwise a promise that settles when it may. */
  enter(key: string, weight: number): Promise<void> | undefined {
    const line = this.#lines.get(key);
    if (!line) {
      setTimeout(this.#nextTurn, LEAST_PAUSE_MS, key);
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

  readonly #nextTurn = (key: string) => {
    const waiting = this.#lines.get(key)?.waiting ?? [];
    if (waiting.length === 0) return void this.#lines.delete(key);
    const startedAt = performance.now();
    for (let used = 0; waiting[0] && used + waiting[0].weight <= FULL_TURN; waiting.shift()?.start())
      used += waiting[0].weight;
    const pause = () => {
      const ms = Math.min(LONGEST_PAUSE_MS, PAUSE_FACTOR * (performance.now() - startedAt));
      setTimeout(this.#nextTurn, Math.max(LEAST_PAUSE_MS, Math.round(ms)), key);
    };
    // The work runs in promise callbacks, and a tick that one of those asks for comes after them all.
    queueMicrotask(() => process.nextTick(pause));
  };
}
