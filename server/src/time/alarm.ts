import type { Clock } from '@turnhall/shared/room-client/surroundings';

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
