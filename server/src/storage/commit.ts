import type { LogRow, MemberRow, NewRoomRow, RoomRow } from './tables.ts';

/** What one change writes: all of it or none. */
export interface Commit {
  entries: LogRow[];
  created?: { room: NewRoomRow; members: MemberRow[] };
  /** A new snapshot and listing, which an ordinary move does without. */
  saved?: { room: RoomRow; members: MemberRow[] };
  /** Without an entry it says `asOf` when, and is dropped if another node has got there first. */
  due?: { code: string; due_at: number | null; asOf?: { v: number; at: number } };
}

/** `conflict`: that version, code or creation id is there already, and nothing was written. */
export type CommitResult = 'stored' | 'conflict';

/** Writes commits durably, and gives each one's result in order. */
export type BatchWriter = (commits: Commit[]) => Promise<CommitResult[]>;

/** After a batch this big more are surely coming, and a short wait spreads a flush's cost over many more. */
const BUSY_BATCH = 8;
const BUSY_PAUSE_MS = 3;

interface Waiting {
  commit: Commit;
  resolve(result: CommitResult): void;
  reject(error: unknown): void;
}

/** Lets the commits that arrive together, or while a batch is being written, share one flush of the disk. */
export class CommitQueue {
  readonly #write: BatchWriter;
  #waiting: Waiting[] = [];
  #busy = false;
  #lastSize = 0;

  constructor(write: BatchWriter) {
    this.#write = write;
  }

  add(commit: Commit): Promise<CommitResult> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ commit, resolve, reject });
      this.#schedule();
    });
  }

  #schedule(): void {
    if (this.#busy || this.#waiting.length === 0) return;
    this.#busy = true;
    const flush = () => void this.#flush();
    if (this.#lastSize >= BUSY_BATCH) setTimeout(flush, BUSY_PAUSE_MS);
    else setImmediate(flush);
  }

  async #flush(): Promise<void> {
    const batch = this.#waiting;
    this.#waiting = [];
    this.#lastSize = batch.length;
    try {
      const results = await this.#write(batch.map(({ commit }) => commit));
      for (const [index, result] of results.entries()) batch[index]?.resolve(result);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    this.#busy = false;
    this.#schedule();
  }
}
