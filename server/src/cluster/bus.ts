import { randomUUID } from 'node:crypto';
import { Listeners } from '@turnhall/shared/client/listeners';
import type { Clock } from '@turnhall/shared/client/surroundings';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible';
import type { MakeCounter } from '../limits/limiter.ts';
import { CliError, messageOf } from '../system/errors.ts';
import { EVERYONE, type Note, type NoteHandler } from './notes.ts';

/** A node that has been silent for this long is taken for dead, and its viewers for gone. */
const SILENCE_MS = 4000;
const TIMEOUT_MS = 1000;
/** A connection that owes an answer for this long is replaced. TCP alone would take minutes to give it up. */
const DEAD_CONNECTION_MS = 2000;

/** Redis 7's sharded pub/sub, with a channel for each room, so that a node hears only of the rooms that it shows. */
export class Bus {
  /** Told when notes may have been missed, either way, and are now getting through again. */
  readonly restorations = new Listeners<void>();
  readonly traffic = { sent: 0, received: 0 };
  /** Whether any other node was running when this one connected. */
  foundOtherNodes = false;
  readonly #node = randomUUID().slice(0, 8);
  readonly #publisher: Redis;
  readonly #subscriber: Redis;
  readonly #handlers = new Map<string, NoteHandler>();
  readonly #heardAt = new Map<string, number>();
  #soundSince: number | undefined;
  #beatAt: number;
  #latestUnsubscription: Promise<unknown> | undefined;

  constructor(
    url: string,
    /** Keeps apart the services that share one Redis. */
    private readonly prefix: string,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {
    // Nothing is queued or sent again: what is lost is read from the database instead.
    this.#publisher = new Redis(url, {
      lazyConnect: true,
      enableOfflineQueue: false,
      autoResubscribe: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      commandTimeout: TIMEOUT_MS,
      socketTimeout: DEAD_CONNECTION_MS,
      retryStrategy: (attempt) => Math.min(TIMEOUT_MS, 100 * attempt),
    });
    this.#subscriber = this.#publisher.duplicate();
    this.#beatAt = clock.now();
    this.#subscriber.on('smessage', (channel: string, text: string) =>
      this.#hear(channel.slice(prefix.length), text),
    );
    for (const connection of [this.#publisher, this.#subscriber]) {
      connection.on('error', (err) => this.#lose(err));
      connection.on('close', () => this.#lose());
    }
  }

  /** Since when every note has been getting through; undefined while that cannot be said. */
  get soundSince(): number | undefined {
    return this.clock.now() - this.#beatAt < SILENCE_MS ? this.#soundSince : undefined;
  }

  async connect(): Promise<void> {
    let cause: unknown;
    this.#publisher.once('error', (error) => {
      cause = error;
    });
    try {
      await Promise.all([this.#publisher.connect(), this.#subscriber.connect()]);
      // Every running node listens to this topic, and this one does not yet.
      const [, listeners] = await this.#publisher.pubsub('SHARDNUMSUB', this.prefix + EVERYONE);
      this.foundOtherNodes = listeners !== 0;
    } catch (error) {
      this.close();
      throw new CliError(
        `REDIS_URL leads to no Redis 7 that will answer (${messageOf(cause ?? error).slice(0, 80)}).`,
      );
    }
    this.#soundSince = this.clock.now();
    for (const connection of [this.#publisher, this.#subscriber])
      connection.on('ready', () => void this.#restore());
  }

  publish(topic: string, note: Note): void {
    this.traffic.sent += 1;
    // The notes of one batch of commits leave in one write.
    const { stream } = this.#publisher;
    if (stream.writableCorked === 0) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    this.#publisher
      .spublish(this.prefix + topic, `${this.#node} ${JSON.stringify(note)}`)
      .catch((err) => this.#lose(err));
  }

  /** Settles once notes are arriving, or Redis is known to be away. */
  async subscribe(topic: string, handler: NoteHandler): Promise<void> {
    this.#handlers.set(topic, handler);
    await this.#subscriber.ssubscribe(this.prefix + topic).catch((err) => this.#lose(err));
  }

  unsubscribe(topic: string): void {
    if (this.#handlers.delete(topic))
      this.#latestUnsubscription = this.#subscriber
        .sunsubscribe(this.prefix + topic)
        .catch((err) => this.#lose(err));
  }

  /** Whether any node shows this room. When that cannot be known, one is assumed to. */
  async isHeard(topic: string): Promise<boolean> {
    if (this.clock.now() - (this.soundSince ?? Number.POSITIVE_INFINITY) < SILENCE_MS) return true;
    return (await this.listenersOf(topic)) !== 0;
  }

  /** How many nodes listen to a topic, or nothing while Redis is away. */
  async listenersOf(topic: string): Promise<number | undefined> {
    // It went over the other connection, and until it has arrived this node would count itself.
    await this.#latestUnsubscription;
    return this.#publisher.pubsub('SHARDNUMSUB', this.prefix + topic).then(
      (reply) => Number(reply[1]),
      () => undefined,
    );
  }

  isAlive(node: string): boolean {
    // While this node hears nothing, another's silence means nothing.
    const since = Math.max(this.#heardAt.get(node) ?? 0, this.soundSince ?? this.clock.now());
    return this.clock.now() - since < SILENCE_MS;
  }

  /** Call it every second. A node that finds that it was frozen has been taken for dead, and starts afresh. */
  async beat(): Promise<void> {
    if (this.soundSince === undefined) this.#soundSince = undefined;
    this.#beatAt = this.clock.now();
    if (this.#soundSince === undefined) await this.#restore();
    this.publish(EVERYONE, { kind: 'alive' });
    await this.#ping().catch((err) => this.#lose(err));
    for (const node of this.#heardAt.keys()) if (!this.isAlive(node)) this.#heardAt.delete(node);
  }

  /** Counts across all nodes, and on this one alone while Redis is away. */
  readonly makeCounter: MakeCounter = (options) =>
    new RateLimiterRedis({
      ...options,
      keyPrefix: this.prefix + options.keyPrefix,
      storeClient: this.#publisher,
      rejectIfRedisNotReady: true,
      insuranceLimiter: new RateLimiterMemory(options),
    });

  close(): void {
    this.#soundSince = undefined;
    for (const connection of [this.#publisher, this.#subscriber]) connection.disconnect();
  }

  /** The subscriber asks nothing by itself, so only this tells a quiet connection from a dead one. */
  #ping(): Promise<unknown> {
    return Promise.all([this.#publisher.ping(), this.#subscriber.ping()]);
  }

  #hear(topic: string, text: string): void {
    this.traffic.received += 1;
    const node = text.slice(0, this.#node.length);
    if (node === this.#node) return;
    this.#heardAt.set(node, this.clock.now());
    try {
      this.#handlers.get(topic)?.(JSON.parse(text.slice(node.length + 1)), node);
    } catch {
      // The error is left out, as it may quote a chat line.
      this.logger.warn({ topic }, 'A note from another node could not be read');
    }
  }

  #lose(cause?: unknown): void {
    if (this.#soundSince !== undefined)
      this.logger.warn({ cause: cause && messageOf(cause) }, 'Redis is away');
    this.#soundSince = undefined;
  }

  async #restore(): Promise<void> {
    if (this.#publisher.status !== 'ready' || this.#subscriber.status !== 'ready') return;
    try {
      await this.#ping();
      await Promise.all(
        [...this.#handlers.keys()].map((topic) => this.#subscriber.ssubscribe(this.prefix + topic)),
      );
    } catch {
      // The next beat tries again.
      return;
    }
    this.#soundSince = this.clock.now();
    this.logger.info('Redis is back');
    this.restorations.tell();
  }
}
