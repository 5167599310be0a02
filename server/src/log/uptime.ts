import type { Clock } from '@turnhall/shared/client/surroundings';
import type { OutageRow } from '../storage/rows.ts';
import type { Store } from '../storage/store.ts';

/** A longer silence between heartbeats is an outage. */
const GAP_MS = 3000;
const OUTAGES_KEPT = 100;

/** Knows when the service was down, so that nobody loses time by its fault. */
export class Uptime {
  /** When any node last had to do without Redis, so that its players may have seemed to be away. */
  cutOffAt = 0;
  #outages: OutageRow[] = [];
  #beatAt = Number.NEGATIVE_INFINITY;
  #beating: Promise<void> | undefined;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  /** Until the next beat, an outage may have happened that is not yet known. */
  get inDoubt(): boolean {
    return this.clock.now() - this.#beatAt > GAP_MS;
  }

  /** When the latest outage ended. */
  get upSince(): number {
    return this.#outages[0]?.to_at ?? 0;
  }

  /** With no other node running, all the time since the last heartbeat was an outage, however short. */
  start(isAlone: boolean): Promise<void> {
    return this.#write(isAlone ? 0 : GAP_MS);
  }

  beat(): Promise<void> {
    this.#beating ??= this.#write(GAP_MS).finally(() => {
      this.#beating = undefined;
    });
    return this.#beating;
  }

  downtimeSince(at: number): number {
    let total = 0;
    for (const { from_at, to_at } of this.#outages) {
      if (to_at <= at) break;
      total += to_at - Math.max(from_at, at);
    }
    return total;
  }

  /** The time since which the service has been up for `ms`. */
  timeBefore(now: number, ms: number): number {
    let time = now - ms;
    for (const { from_at, to_at } of this.#outages) if (to_at > time) time -= to_at - from_at;
    return time;
  }

  async #write(gapMs: number): Promise<void> {
    const now = this.clock.now();
    this.cutOffAt = (await this.store.heartbeat.beat(now, gapMs)).cutOffAt;
    if (now - this.#beatAt > GAP_MS) this.#outages = await this.store.heartbeat.outages(OUTAGES_KEPT);
    this.#beatAt = now;
  }
}
