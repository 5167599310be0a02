import { type Failure, isFailure } from '@turnhall/shared/protocol/errors';
import type { PatchedRows } from '../storage/commit.ts';
import type { EntryRow, JobRow } from '../storage/rows.ts';
import { blameLog, LogFault, StorageFault } from '../system/errors.ts';
import { type Creation, makeCreated } from './entries.ts';
import type { LiveLog } from './live-log.ts';
import type { LogContext, LogTypes, Model } from './model.ts';
import { VersionedLog } from './versioned-log.ts';

const SWEPT_AT_ONCE = 500;

/** All the logs of one kind: it makes them, loads each once on demand, and unloads the idle ones. */
export class LogRegistry<Types extends LogTypes, Live extends LiveLog<Types>> {
  readonly #loaded = new Map<string, Live>();
  readonly #loading = new Map<string, Promise<boolean>>();

  constructor(
    protected readonly context: LogContext,
    readonly model: Model<Types>,
    private readonly makeLive: (log: VersionedLog<Types>) => Live,
  ) {
    context.jobs.handle(model.kind, (job) => this.#deliver(job));
    context.bus?.restorations.add(() => {
      for (const [, live] of this.#subscribed()) live.onBusRestored();
    });
  }

  get loaded(): number {
    return this.#loaded.size;
  }

  /** This node's copy, if it has one. */
  protected findLoaded(code: string): Live | undefined {
    return this.#loaded.get(code);
  }

  protected allLoaded(): Iterable<Live> {
    return this.#loaded.values();
  }

  isWatched(code: string): boolean {
    return this.#loaded.get(code)?.isWatched ?? false;
  }

  /** The code of the log that this creation has made, if it has. */
  async findCreated({ creator, id }: Creation): Promise<string | undefined> {
    return id === undefined
      ? undefined
      : this.context.store.snapshots.createdBy(this.model.kind, creator, id);
  }

  /** Stores a new log and returns its code, or the first one's if the creation is repeated. Each `open` draws a code. */
  async create(
    creation: Creation,
    open: () => { state: Types['state']; entries: EntryRow[]; rows?: PatchedRows },
  ): Promise<string> {
    for (;;) {
      const { state, entries, rows } = open();
      const created = [makeCreated(this.model, state, creation)];
      if ((await this.context.store.commit({ entries, created, rows })) === 'stored') return state.code;
      // Either this creation was sent before, or the code is taken.
      const earlier = await this.findCreated(creation);
      if (earlier !== undefined) return earlier;
    }
  }

  /** `task` gets this node's only copy of the log, and must queue its work at once: a busy log is never unloaded. */
  use<Result>(code: string, task: (live: Live) => Promise<Result>): Promise<Result | Failure> {
    const { notFound } = this.model;
    const live = this.#loaded.get(code);
    if (live) return live.isGone ? Promise.resolve(notFound) : task(live);
    return this.#load(code).then((exists) => (exists ? this.use(code, task) : notFound));
  }

  /** The present state, for a list or a job. A log that is not loaded stays so, and costs nothing afterwards. */
  async peek(code: string): Promise<Types['state'] | undefined> {
    const { context, model } = this;
    // One node of several may hold a copy that is behind.
    const loaded = context.bus ? undefined : this.#loaded.get(code)?.latest;
    if (loaded) return loaded;
    const log = await VersionedLog.load(context, model, code).catch((error) => {
      // A log that has stopped is reported when someone opens it.
      if (error instanceof StorageFault) throw error;
    });
    return log?.state;
  }

  /** Gives the logs that had stopped on a fault another try. It is called once, at the start. */
  retryStopped(): Promise<void> {
    return this.context.store.snapshots.unparkAll(this.model.kind);
  }

  /** Fires what is due, in logs that are not loaded too, and unloads the idle ones. */
  async sweep(): Promise<void> {
    const now = this.context.clock.now();
    const due = new Set(await this.context.store.snapshots.due(this.model.kind, now, SWEPT_AT_ONCE));
    const idle: string[] = [];
    for (const [code, live] of this.#loaded) {
      if (live.processor.needsSettling(now)) due.add(code);
      else if (live.isIdle(now)) idle.push(code);
    }
    await this.#forEach(due, (code) => this.use(code, (live) => live.processor.wake()));
    await this.#forEach(idle, (code) => this.#unload(code));
  }

  /** Finds the changes that other nodes made and whose notes never came. */
  async reconcile(): Promise<void> {
    const subscribed = this.#subscribed();
    for (const [, live] of subscribed) live.onReconcile();
    const { log } = this.context.store;
    const arePast = await Promise.all(subscribed.map(([code, { v }]) => log.isPast(code, v)));
    const stale = subscribed.filter((_, index) => arePast[index]).map(([code]) => code);
    await this.#forEach(stale, (code) => this.use(code, (live) => live.version()));
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#loading.values());
    for (const live of this.#loaded.values()) live.stop();
    await this.#forEach(this.#loaded.keys(), async (code) => this.#loaded.get(code)?.save());
    for (const live of this.#loaded.values()) live.stop();
    this.#loaded.clear();
  }

  /** A job of this kind is a server command for one log. If that log has been removed, there is nothing to do. */
  async #deliver({ id, code, payload }: JobRow): Promise<void> {
    const outcome = await this.use(code, (live) =>
      live.processor.finishJob(id, JSON.parse(payload)).then(() => ({})),
    );
    if (isFailure(outcome)) await this.context.jobs.finish(id);
  }

  #subscribed(): [string, Live][] {
    return [...this.#loaded].filter(([, live]) => live.isSubscribed);
  }

  /** One log's failure is reported, and keeps no other waiting. */
  async #forEach(codes: Iterable<string>, task: (code: string) => Promise<unknown>): Promise<void> {
    const { kind } = this.model;
    const attempt = (code: string) =>
      task(code).catch((err) =>
        this.context.logger.warn({ err, [kind]: code }, `A ${kind} could not be looked after`),
      );
    await Promise.all([...codes].map(attempt));
  }

  #load(code: string): Promise<boolean> {
    let loading = this.#loading.get(code);
    if (!loading) {
      loading = VersionedLog.load(this.context, this.model, code)
        .then((log) => {
          if (!log) return false;
          const live = this.makeLive(log);
          live.processor.start();
          this.#loaded.set(code, live);
          return true;
        })
        .catch(async (error) => {
          const fault = blameLog(error, this.model.kind, code, this.context.logger);
          if (fault instanceof LogFault) await this.context.store.snapshots.park(code);
          throw fault;
        })
        .finally(() => this.#loading.delete(code));
      this.#loading.set(code, loading);
    }
    return loading;
  }

  async #unload(code: string): Promise<void> {
    const live = this.#loaded.get(code);
    await live?.save();
    // Someone may have come while the snapshot was being written.
    if (!live?.isIdle(this.context.clock.now())) return;
    live.stop();
    this.#loaded.delete(code);
  }
}
