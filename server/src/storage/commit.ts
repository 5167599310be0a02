import type { LogRow, MemberRow, NewRoomRow, RoomRow } from './rows.ts';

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
