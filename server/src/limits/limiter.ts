import type { Failure } from '@turnhall/shared/protocol/errors';
import type { Clock } from '@turnhall/shared/room-client/surroundings';
import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import type { Settings } from '../settings.ts';
import { RATES, type RateName } from './limits.ts';
import { overLimit } from './refusals.ts';

/** Those that every move passes. Each node counts them by itself, with no promise and no timer. */
export type QuickRate = 'rateSocketRequests' | 'ratePlayerCommands' | 'rateAddressRequests';
export type SlowRate = Exclude<RateName, QuickRate>;

export type MakeCounter = (options: {
  keyPrefix: string;
  points: number;
  duration: number;
}) => RateLimiterAbstract;

const SECOND_MS = 1000;
/** A count frees itself only when someone leaves, so this is a guess. */
const COUNT_RETRY_MS = 5000;

/** Counts what addresses, players and sockets do, and refuses what is too much. */
export class Limiter {
  readonly #isOn: boolean;
  readonly #counters = new Map<SlowRate, RateLimiterAbstract>();
  readonly #sockets = new Map<string, number>();
  #thisSecond = new Map<unknown, number>();
  #secondEndsAt = 0;

  constructor(
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly makeCounter: MakeCounter = (options) => new RateLimiterMemory(options),
  ) {
    this.#isOn = settings.rateLimits === 'on';
  }

  /** `key` is a socket, a player's id or an address; none of them can be taken for another. */
  tick(name: QuickRate, key: unknown): Failure | undefined {
    if (!this.#isOn) return undefined;
    const now = this.clock.now();
    if (now >= this.#secondEndsAt || now < this.#secondEndsAt - SECOND_MS) {
      this.#thisSecond = new Map();
      this.#secondEndsAt = now + SECOND_MS;
    }
    const count = (this.#thisSecond.get(key) ?? 0) + 1;
    this.#thisSecond.set(key, count);
    return count > this.settings[name] ? overLimit(this.settings, name, this.#secondEndsAt - now) : undefined;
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

  /** Looks without spending. */
  async unlessLeft(name: SlowRate, key: string): Promise<Failure | undefined> {
    const used = this.#isOn ? await this.#counter(name).get(key) : null;
    return used && used.consumedPoints >= this.settings[name]
      ? overLimit(this.settings, name, used.msBeforeNext)
      : undefined;
  }

  unlessBelow(name: 'maxSocketRooms' | 'maxAddressSockets', count: number): Failure | undefined {
    return this.#isOn && count >= this.settings[name]
      ? overLimit(this.settings, name, COUNT_RETRY_MS)
      : undefined;
  }

  /** Counts a socket of an address, and returns the function that takes it off again. */
  hold(address: string): () => void {
    this.#sockets.set(address, this.socketsOf(address) + 1);
    return () => {
      if (this.socketsOf(address) > 1) this.#sockets.set(address, this.socketsOf(address) - 1);
      else this.#sockets.delete(address);
    };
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
