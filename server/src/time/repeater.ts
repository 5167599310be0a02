import type { Clock } from '@turnhall/shared/room-client/surroundings';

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
