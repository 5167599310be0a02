import type { Commit } from '../storage/commit.ts';
import type { EntryRow } from '../storage/rows.ts';
import { wasParked } from '../storage/tables/snapshots.ts';
import { makeEntry, makeSaved, parseEntry } from './entries.ts';
import type { Change, Input, LogContext, LogTypes, Model } from './model.ts';
import { Receipts } from './receipts.ts';

/** At most this many entries are replayed when a log loads. */
const SNAPSHOT_EVERY = 64;

/** One log as the database has it. `state` moves on only after the change is on disk. */
export class VersionedLog<Types extends LogTypes> {
  readonly receipts: Receipts;
  /** After a failed write the database may be ahead of `state`, until `catchUp` has looked. */
  inDoubt = false;
  /** Whether this node made the latest change, or loaded the log at it. */
  isOwn = false;
  /** Whether the log had stopped on a fault since its latest change. */
  wasParked = false;
  onChange: (before: Types['state'], change: Change<Types>, input: Input<Types>) => void = () => {};
  #savedV: number;
  /**
   * The stored due time is known to be no later than this. It need only be no later than the real one, so a change
   * writes it only if the real one moves before this, which most moves do not. On several nodes any of them may move
   * the stored time on to its version's real one, or clear it: so this rises with each version, and is unknown
   * (undefined) after a load or a version with no due time, until this node has written it again.
   */
  #storedDue: number | undefined;

  private constructor(
    private readonly context: LogContext,
    readonly model: Model<Types>,
    public state: Types['state'],
    storedDue: number | undefined,
  ) {
    this.receipts = new Receipts(context, state.code);
    this.#savedV = state.v;
    this.#storedDue = context.bus ? undefined : storedDue;
  }

  /** Reads the latest snapshot, and replays the entries after it. */
  static async load<Types extends LogTypes>(
    context: LogContext,
    model: Model<Types>,
    code: string,
  ): Promise<VersionedLog<Types> | undefined> {
    const row = await context.store.snapshots.read(model.kind, code);
    if (!row) return undefined;
    const state = model.parseSnapshot(row.snapshot);
    if (state.code !== code || !Number.isInteger(state.v))
      throw new Error(`The snapshot of ${model.kind} ${code} is damaged.`);
    await model.audit?.(state);
    const log = new VersionedLog(context, model, state, row.due_at ?? undefined);
    await log.catchUp();
    log.isOwn = true;
    log.wasParked = wasParked(row.due_at);
    return log;
  }

  /** Replays the entries that the database has and `state` has not. */
  async catchUp(): Promise<void> {
    for (const entry of await this.context.store.log.entries(this.state.code, this.state.v))
      this.replay(entry);
    this.inDoubt = false;
  }

  /** Applies an entry that is on disk already, and must be the next. */
  replay(entry: EntryRow): void {
    if (entry.v !== this.state.v + 1) throw new Error(`The log has no version ${this.state.v + 1}.`);
    const input = parseEntry<Types>(entry);
    this.isOwn = false;
    this.#advance(input, this.model.replay(this.state, input));
  }

  /**
   * Stores a change, and then tells other nodes and `onChange` of it. Returns false if nothing was stored, because
   * the log had moved on or the job was finished. `state` has then caught up, and the input must be decided again.
   */
  async append(input: Input<Types>, change: Change<Types>, finishedJob?: string): Promise<boolean> {
    const entry = makeEntry(input, change);
    const commit = this.#makeCommit(entry, input, change.state);
    if (finishedJob !== undefined) commit.finishedJob = finishedJob;
    this.inDoubt = true;
    // If the write lands and its answer is lost, nobody will know that the stored due time has gone.
    if (commit.due) this.#storedDue = undefined;
    if ((await this.context.store.commit(commit)) === 'conflict') {
      await this.catchUp();
      return false;
    }
    this.inDoubt = false;
    this.isOwn = true;
    this.#noteStored(commit);
    this.context.bus?.publish(entry.code, { kind: 'entry', entry });
    this.#advance(input, change);
    if (commit.jobs) void this.context.jobs.run(commit.jobs);
    return true;
  }

  /** Moves a stored due time that has passed on to the real one. */
  async renewDue(now: number): Promise<void> {
    const { code, v } = this.state;
    const due = this.model.dueAt(this.state);
    // Another node may have stored an earlier time than this one knows of.
    const mayHavePassed = this.context.bus || (this.#storedDue !== undefined && this.#storedDue <= now);
    if (!mayHavePassed || (due !== undefined && due <= now)) return;
    await this.#store({ entries: [], due: { code, due_at: due ?? null, asOf: { v, at: now } } });
  }

  /** Leaves no entries to replay, which makes the next load quick. */
  async snapshot(): Promise<void> {
    if (this.#savedV < this.state.v)
      await this.#store({ entries: [], saved: makeSaved(this.model, this.state) });
  }

  async #store(commit: Commit): Promise<void> {
    await this.context.store.commit(commit);
    this.#noteStored(commit);
  }

  #noteStored({ saved, due }: Commit): void {
    if (saved) this.#savedV = saved.row.v;
    if (due && !(due.asOf && this.context.bus)) this.#storedDue = due.due_at ?? undefined;
  }

  #advance(input: Input<Types>, change: Change<Types>): void {
    const before = this.state;
    this.state = change.state;
    this.wasParked = false;
    if (this.context.bus) {
      const due = this.model.dueAt(change.state);
      this.#storedDue =
        due === undefined || this.#storedDue === undefined ? undefined : Math.max(this.#storedDue, due);
    }
    this.receipts.add(change.state.v, input.by ?? null, input.id ?? null);
    this.onChange(before, change, input);
  }

  #makeCommit(entry: EntryRow, input: Input<Types>, after: Types['state']): Commit {
    const { model, state: before } = this;
    const more = model.consequencesOf?.(before, after, input);
    const commit: Commit = more
      ? { ...more, entries: [entry, ...(more.entries ?? [])] }
      : { entries: [entry] };
    if (model.isIndexChanged(before, after) || after.v - this.#savedV >= SNAPSHOT_EVERY)
      commit.saved = makeSaved(model, after);
    const due = model.dueAt(after);
    const stored = this.#storedDue;
    if (this.wasParked || (due === undefined ? stored !== undefined : stored === undefined || due < stored))
      commit.due = { code: after.code, due_at: due ?? null };
    return commit;
  }
}
