import type { Clock } from './surroundings.ts';

/** How far the estimate may be outside a sample's bounds, for rounding. */
const SLACK_MS = 2;

/** The server's time, from the quickest round trip that later samples do not contradict. */
export class ServerTime {
  readonly #clock: Clock;
  #offset = 0;
  #roundTrip = Number.POSITIVE_INFINITY;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  now(): number {
    return this.#clock.now() + this.#offset;
  }

  /** The server read `serverNow` between `sentAt`, by the local clock, and now. */
  sample(sentAt: number, serverNow: number): void {
    const roundTrip = this.#clock.now() - sentAt;
    const offset = serverNow - (sentAt + roundTrip / 2);
    // A contradiction means that a clock has jumped, as one does when a phone sleeps.
    const contradicted = Math.abs(offset - this.#offset) > roundTrip / 2 + SLACK_MS;
    if (roundTrip > this.#roundTrip && !contradicted) return;
    this.#offset = offset;
    this.#roundTrip = roundTrip;
  }
}
