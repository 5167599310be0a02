import type { Clock } from '@turnhall/shared/client/surroundings';

/** About 24.8 days. `setTimeout` takes anything longer for one millisecond. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: Date.now,
  after(ms, task) {
    const wait = (left: number) =>
      left <= LONGEST_TIMEOUT_MS
        ? setTimeout(task, left)
        : setTimeout(() => {
            timer = wait(left - LONGEST_TIMEOUT_MS);
          }, LONGEST_TIMEOUT_MS);
    let timer: ReturnType<typeof setTimeout> = wait(ms);
    return () => clearTimeout(timer);
  },
};

/** Rings no later than the time set. It may ring early: that spares most moves a new timer. */
export class Alarm {
  #at = Number.POSITIVE_INFINITY;
  #cancel = () => {};

  constructor(
    private readonly clock: Clock,
    private readonly ring: () => unknown,
  ) {}

  set(at: number | undefined): void {
    if (at === undefined) this.stop();
    if (at === undefined || at >= this.#at) return;
    this.#cancel();
    this.#at = at;
    this.#cancel = this.clock.after(Math.max(0, at - this.clock.now()), () => {
      this.#at = Number.POSITIVE_INFINITY;
      return this.ring();
    });
  }

  stop(): void {
    this.#cancel();
    this.#at = Number.POSITIVE_INFINITY;
  }
}

/** Runs a task again and again, `ms` after each run has finished or failed. */
export class Repeater {
  #running: Promise<void> = Promise.resolve();
  #cancel: () => void;
  #stopped = false;

  constructor(clock: Clock, ms: number, task: () => Promise<void>, onError: (error: unknown) => void) {
    const run = () => {
      this.#running = task()
        .catch(onError)
        .then(() => {
          if (!this.#stopped) this.#cancel = clock.after(ms, run);
        });
      return this.#running;
    };
    this.#cancel = clock.after(ms, run);
  }

  /** Settles when the run in progress has finished. */
  stop(): Promise<void> {
    this.#stopped = true;
    this.#cancel();
    return this.#running;
  }
}

/** Runs a task soon after it is asked for, and at most once in `ms`. */
export class Throttle {
  #ranAt = Number.NEGATIVE_INFINITY;
  #cancel: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly ms: number,
    private readonly task: () => void,
  ) {}

  ask(): void {
    this.#cancel ??= this.clock.after(Math.max(0, this.#ranAt + this.ms - this.clock.now()), () => {
      this.#cancel = undefined;
      this.#ranAt = this.clock.now();
      this.task();
    });
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }
}
