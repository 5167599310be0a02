import type { Clock } from '@turnhall/shared/room-client/surroundings';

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
