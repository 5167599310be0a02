/** The least milliseconds from a batch of this size to the next. After a big one more are coming, to share the next one's cost. */
export type Pace = (size: number) => number;

/** Keeps a statement within the databases' limits on parameters, and one batch from holding up the next. */
const LARGEST_BATCH = 1000;

interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result | Promise<Result>): void;
  reject(error: unknown): void;
}

/**
 * Lets the items that arrive together, or while a batch is under way, share one flush of the disk or one round trip.
 * An item is never added to a batch that has begun, so its result is no older than it is.
 */
export class Batcher<Item, Result> {
  readonly #waiting: Waiting<Item, Result>[] = [];
  #busy = false;
  #nextAt = 0;

  /** `run` gives each item's result, in order. */
  constructor(
    private readonly pace: Pace,
    private readonly run: (items: Item[]) => Promise<(Result | Promise<Result>)[]>,
  ) {}

  add(item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ item, resolve, reject });
      this.#schedule();
    });
  }

  #schedule(): void {
    if (this.#busy || this.#waiting.length === 0) return;
    this.#busy = true;
    const flush = () => void this.#flush();
    const pauseMs = this.#nextAt - performance.now();
    if (pauseMs > 0) setTimeout(flush, pauseMs);
    else setImmediate(flush);
  }

  async #flush(): Promise<void> {
    const batch = this.#waiting.splice(0, LARGEST_BATCH);
    this.#nextAt = performance.now() + this.pace(batch.length);
    try {
      const results = await this.run(batch.map(({ item }) => item));
      for (const [index, result] of results.entries()) batch[index]?.resolve(result);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    this.#busy = false;
    this.#schedule();
  }
}
