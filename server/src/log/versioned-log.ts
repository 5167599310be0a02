import { findGame, type Game } from '@turnhall/shared/contract/game';
import type { Context } from '../rooms/context.ts';
import { dueAt } from '../rooms/decide/bot-work.ts';
import { redo } from '../rooms/decide/decide.ts';
import type { Change, Input } from '../rooms/decide/input.ts';
import { isSummaryChanged } from '../rooms/decide/projection.ts';
import { planRematch } from '../rooms/decide/rematch.ts';
import type { Room } from '../rooms/decide/room.ts';
import { makeCreated, makeEntry, makeSaved, parseEntry } from '../rooms/rows.ts';
import type { Commit } from '../storage/commit.ts';
import type { LogRow } from '../storage/rows.ts';
import { wasParked } from '../storage/tables/rooms.ts';
import { Receipts } from './receipts.ts';

/** At most this many entries are played again when a room loads. */
const SNAPSHOT_EVERY = 64;

/** A room as the database has it. `room` moves on only after the change is on disk. */
export class VersionedLog {
  readonly receipts: Receipts;
  /** After a failed write the log may be ahead of `room`, until `catchUp` has looked. */
  inDoubt = false;
  onChange: (before: Room, change: Change, input: Input) => void = () => {};
  #savedV: number;
  /** The stored due time is no later than this. */
  #storedDue: number | undefined;
  /** Whether this node made the latest change, or loaded the room at it. */
  isOwn = false;
  /** The room had stopped since its latest change, so none of that time is its players' to pay. */
  wasParked = false;

  constructor(
    private readonly context: Context,
    readonly game: Game,
    public room: Room,
    storedDue?: number,
  ) {
    this.receipts = new Receipts(context, room.code);
    this.#savedV = room.v;
    this.#storedDue = context.bus ? undefined : storedDue;
  }

  static async load(context: Context, code: string): Promise<VersionedLog | undefined> {
    const row = await context.store.rooms.read(code);
    if (!row) return undefined;
    const room: Room = JSON.parse(row.snapshot);
    if (room.code !== code || !Number.isInteger(room.v))
      throw new Error(`The snapshot of room ${code} is damaged.`);
    const game = findGame(context.games, room.game, room.rulesVersion);
    if (!game) throw new Error(`Room ${code} needs version ${room.rulesVersion} of ${room.game}.`);
    const ledger = new VersionedLog(context, game, room, row.due_at ?? undefined);
    await ledger.catchUp();
    ledger.isOwn = true;
    ledger.wasParked = wasParked(row.due_at);
    return ledger;
  }

  /** Plays the entries that the log has and `room` has not. */
  async catchUp(): Promise<void> {
    for (const entry of await this.context.store.log.entries(this.room.code, this.room.v)) this.take(entry);
    this.inDoubt = false;
  }

  /** Plays an entry that is on disk already, and must be the next. */
  take(entry: LogRow): void {
    if (entry.v !== this.room.v + 1) throw new Error(`The log has no version ${this.room.v + 1}.`);
    const input = parseEntry(entry);
    this.isOwn = false;
    this.#advance(input, redo(this.game, this.room, input));
  }

  /** False if the log had moved on, in which case `room` has caught up and the input must be decided again. */
  async append(input: Input, change: Change): Promise<boolean> {
    const commit = this.#plan(input, change);
    this.inDoubt = true;
    if ((await this.context.store.commit(commit)) === 'conflict') {
      await this.catchUp();
      return false;
    }
    this.inDoubt = false;
    this.isOwn = true;
    this.#noteStored(commit);
    const [entry] = commit.entries;
    if (entry) this.context.bus?.publish(entry.room, { kind: 'entry', entry });
    const listed = this.room.listed && (commit.created || isSummaryChanged(this.room, change.room));
    this.#advance(input, change);
    if (listed) this.context.listingChanged();
    return true;
  }

  /** Moves a stored due time that has passed on to the room's real deadline. */
  async renewDue(now: number): Promise<void> {
    const { code, v } = this.room;
    const due = dueAt(this.room);
    // Another node may have stored an earlier time than this one knows of.
    const mayHavePassed = this.context.bus || (this.#storedDue !== undefined && this.#storedDue <= now);
    if (!mayHavePassed || (due !== undefined && due <= now)) return;
    await this.#store({ entries: [], due: { code, due_at: due ?? null, asOf: { v, at: now } } });
  }

  /** Leaves no tail to play again, which makes the next load quick and an upgrade safe. */
  async snapshot(): Promise<void> {
    if (this.#savedV < this.room.v) await this.#store({ entries: [], saved: makeSaved(this.room) });
  }

  async #store(commit: Commit): Promise<void> {
    await this.context.store.commit(commit);
    this.#noteStored(commit);
  }

  #noteStored({ saved, due }: Commit): void {
    if (saved) this.#savedV = saved.room.v;
    if (due && !(due.asOf && this.context.bus)) this.#storedDue = due.due_at ?? undefined;
  }

  #advance(input: Input, change: Change): void {
    const before = this.room;
    this.room = change.room;
    this.wasParked = false;
    if (this.context.bus) {
      // Any node may move the stored time on to this version's, or may have cleared it.
      const due = dueAt(change.room);
      this.#storedDue =
        due === undefined || this.#storedDue === undefined ? undefined : Math.max(this.#storedDue, due);
    }
    this.receipts.add(change.room.v, input.by ?? null, input.id ?? null);
    this.onChange(before, change, input);
  }

  #plan(input: Input, change: Change): Commit {
    const { room } = change;
    const commit: Commit = { entries: [makeEntry(input, change)] };
    if (isSummaryChanged(this.room, room) || room.v - this.#savedV >= SNAPSHOT_EVERY) {
      commit.saved = makeSaved(room);
    }
    // The stored time need only be no later than the deadline, so most moves leave it alone.
    const due = dueAt(room);
    const stored = this.#storedDue;
    if (this.wasParked || (due === undefined ? stored !== undefined : stored === undefined || due < stored)) {
      commit.due = { code: room.code, due_at: due ?? null };
    }
    if (room.rematch && !this.room.rematch && input.by !== undefined) {
      const plan = planRematch(this.game, room, input, {
        code: room.rematch,
        seed: this.context.entropy.seed(),
      });
      let rematch = plan.room;
      for (const seating of plan.inputs) {
        const seated = redo(this.game, rematch, seating);
        commit.entries.push(makeEntry(seating, seated));
        rematch = seated.room;
      }
      commit.created = makeCreated(rematch);
    }
    return commit;
  }
}
