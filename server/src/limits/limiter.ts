import type { Clock } from '@turnhall/shared/client/surroundings';
import type { Failure } from '@turnhall/shared/protocol/errors';
import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { RATES, type RateName } from '../system/limit-settings.ts';
import type { Settings } from '../system/settings.ts';
import { overLimit } from './refusals.ts';

/** Those that every move or join passes. Each node counts them by itself, with no promise and no timer. */
export type QuickRate =
  | 'rateSocketRequests'
  | 'ratePlayerCommands'
  | 'rateAddressRequests'
  | 'rateAddressCopies'
  | 'rateAddressHistory'
  | 'rateAddressWrites'
  | 'rateAddressChatKb';
export type SlowRate = Exclude<RateName, QuickRate>;

export type MakeCounter = (options: {
  keyPrefix: string;
  points: number;
  duration: number;
}) => RateLimiterAbstract;

/** A count frees itself only when someone leaves, so this is a guess. */
const COUNT_RETRY_MS = 5000;
const FEW_VERSIONS = 20;

function addTo(counts: Map<string, number>, key: string, change: number): void {
  const count = (counts.get(key) ?? 0) + change;
  if (count > 0) counts.set(key, count);
  else counts.delete(key);
}

/** Counts what addresses, players and sockets do, and refuses what is too much. */
export class Limiter {
  readonly #isOn: boolean;
  readonly #counters = new Map<SlowRate, RateLimiterAbstract>();
  readonly #windows = new Map<
    QuickRate,
    { counts: Map<unknown, number>; startsAt: number; endsAt: number }
  >();
  readonly #sockets = new Map<string, number>();
  readonly #connections = new Map<string, number>();
  readonly #joins = new Map<string, number>();

  constructor(
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly makeCounter: MakeCounter = (options) => new RateLimiterMemory(options),
  ) {
    this.#isOn = settings.rateLimits === 'on';
  }

  /** `key` is a socket, a player's id or an address. What is refused is not counted. */
  tick(name: QuickRate, key: unknown, cost = 1): Failure | undefined {
    if (!this.#isOn) return undefined;
    const now = this.clock.now();
    let window = this.#windows.get(name);
    if (!window || now >= window.endsAt || now < window.startsAt) {
      window = { counts: new Map(), startsAt: now, endsAt: now + 1000 * RATES[name][2] };
      this.#windows.set(name, window);
    }
    // The last to get in may go over, so that nothing is too costly ever to be done.
    const count = window.counts.get(key) ?? 0;
    if (count >= this.settings[name]) return overLimit(this.settings, name, window.endsAt - now);
    window.counts.set(key, count + cost);
    return undefined;
  }

  /** Returns what counts the versions read back for an address. A few are never refused, so that reconnecting works. */
  historyOf(address: string) {
    const charge = (versions: number): Failure | undefined => {
      const refusal = this.tick('rateAddressHistory', address, versions);
      return versions > FEW_VERSIONS ? refusal : undefined;
    };
    return Object.assign(charge, { address });
  }

  async spend(name: SlowRate, key: string, points = 1): Promise<Failure | undefined> {
    if (!this.#isOn) return undefined;
    try {
      await this.#counter(name).consume(key, points);
      return undefined;
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      return overLimit(this.settings, name, refusal.msBeforeNext);
    }
  }

  /** Gives back points that were spent on something that did not happen. */
  async refund(name: SlowRate, key: string, points: number): Promise<void> {
    const used = this.#isOn && points > 0 ? await this.#counter(name).get(key) : null;
    if (used) await this.#counter(name).reward(key, Math.min(points, used.consumedPoints));
  }

  /** Looks without spending. `times` stretches the limit. */
  async unlessLeft(name: SlowRate, key: string, times = 1): Promise<Failure | undefined> {
    const used = this.#isOn ? await this.#counter(name).get(key) : null;
    return used && used.consumedPoints >= times * this.settings[name]
      ? overLimit(this.settings, name, used.msBeforeNext)
      : undefined;
  }

  unlessBelow(
    name: 'maxSocketRooms' | 'maxAddressSockets' | 'maxAddressJoins',
    count: number,
  ): Failure | undefined {
    return this.#isOn && count >= this.settings[name]
      ? overLimit(this.settings, name, COUNT_RETRY_MS)
      : undefined;
  }

  /** Counts a socket of an address, and returns the function that takes it off again. */
  hold(address: string): () => void {
    addTo(this.#sockets, address, 1);
    return () => addTo(this.#sockets, address, -1);
  }

  /** Counts a TCP connection likewise, unless it is one too many. */
  holdConnection(address: string): (() => void) | undefined {
    if (this.#isOn && (this.#connections.get(address) ?? 0) >= this.settings.maxAddressConnections)
      return undefined;
    addTo(this.#connections, address, 1);
    return () => addTo(this.#connections, address, -1);
  }

  countJoin(address: string, change: 1 | -1): void {
    addTo(this.#joins, address, change);
  }

  joinsOf(address: string): number {
    return this.#joins.get(address) ?? 0;
  }

  socketsOf(address: string): number {
    return this.#sockets.get(address) ?? 0;
  }

  #counter(name: SlowRate): RateLimiterAbstract {
    let counter = this.#counters.get(name);
    if (!counter) {
      counter = this.makeCounter({
        keyPrefix: name,
        points: this.settings[name],
        duration: RATES[name][2],
      });
      this.#counters.set(name, counter);
    }
    return counter;
  }
}
