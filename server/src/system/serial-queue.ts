/** Runs tasks one at a time, in the order in which they came. */
export class SerialQueue {
  readonly #waiting: (() => void)[] = [];
  #isRunning = false;
  readonly #runNext = () => {
    const next = this.#waiting.shift();
    this.#isRunning = next !== undefined;
    // Later, so that whoever awaits the last task is answered before the next one sends anything.
    if (next) queueMicrotask(next);
  };

  get idle(): boolean {
    return !this.#isRunning;
  }

  run<Result>(task: () => Promise<Result>): Promise<Result> {
    if (!this.#isRunning) return this.#start(task);
    return new Promise((resolve) => this.#waiting.push(() => resolve(this.#start(task))));
  }

  #start<Result>(task: () => Promise<Result>): Promise<Result> {
    this.#isRunning = true;
    let result: Promise<Result>;
    try {
      result = task();
    } catch (error) {
      result = Promise.reject(error);
    }
    result.then(this.#runNext, this.#runNext);
    return result;
  }
}
