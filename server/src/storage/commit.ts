import type { Compilable, OperationNodeSource } from 'kysely';
import type { EntryRow, JobRow, NewSnapshotRow, ResultRow, SnapshotRow, Tables } from './rows.ts';

/**
 * The tables whose rows are made from a log's state, so that queries need not load it. `code` is the column that
 * names the log, and a row is written only if `onlyIf` holds of it. Both writers make their SQL from this list.
 */
export const INDEX_TABLES = [
  {
    name: 'rooms',
    code: 'code',
    key: ['code'],
    columns: ['code', 'game', 'status', 'listed', 'played', 'created_at', 'updated_at', 'summary'],
    onlyIf: 'true',
  },
  {
    name: 'members',
    code: 'room',
    key: ['room', 'player'],
    columns: ['room', 'player', 'ended', 'created_at', 'imported'],
    // A room's seats still name a deleted player.
    onlyIf: 'exists (select 1 from players where players.id = player)',
  },
] as const;

export type IndexRows = { [Name in (typeof INDEX_TABLES)[number]['name']]?: Tables[Name][] };

/** The tables to which a change adds rows, or in which it replaces those with the same key, and leaves the rest. */
export const PATCHED_TABLES = [
  { name: 'documents', key: ['code'], columns: ['code', 'document'] },
  { name: 'clubs', key: ['code'], columns: ['code', 'name', 'chat'] },
  {
    name: 'club_members',
    key: ['club', 'member'],
    columns: ['club', 'member', 'player', 'name', 'role', 'silenced'],
  },
  { name: 'club_results', key: ['club', 'v'], columns: ['club', 'v', 'result'] },
  { name: 'club_appearances', key: ['club', 'member', 'v'], columns: ['club', 'member', 'v'] },
  { name: 'club_verdicts', key: ['club', 'room'], columns: ['club', 'room', 'verdict'] },
] as const;

export type PatchedRows = { [Name in (typeof PATCHED_TABLES)[number]['name']]?: Tables[Name][] };

/** The end of an insert that replaces a row with the same key, in both databases. */
export function orReplace({ key, columns }: { key: readonly string[]; columns: readonly string[] }): string {
  return `on conflict (${key}) do update set ${columns.map((column) => `${column} = excluded.${column}`)}`;
}

/** What one change writes: all of it or none. */
export interface Commit {
  entries: EntryRow[];
  /** New logs. */
  created?: { row: NewSnapshotRow; index: IndexRows }[];
  /** A new snapshot, whose index rows replace the log's earlier ones. It is dropped if a newer one is stored. */
  saved?: { row: SnapshotRow; index: IndexRows };
  /** Without an entry it says `asOf` when, and is dropped if another node has got there first. */
  due?: { code: string; due_at: number | null; asOf?: { v: number; at: number } };
  rows?: PatchedRows;
  results?: ResultRow[];
  jobs?: JobRow[];
  /** The id of the job whose effect this commit is. It is deleted, so the effect cannot be written twice. */
  finishedJob?: string;
}

/** `conflict`: the version, code or creation id is taken, or the job is finished already. Nothing was written. */
export type CommitResult = 'stored' | 'conflict';

/** Writes commits durably, and gives each one's result in order. */
export type BatchWriter = (commits: Commit[]) => Promise<CommitResult[]>;

/** Carries out several writes outside any log: all of them or none. None may depend on what another does. */
export type WriteTogether = (...queries: (Compilable & OperationNodeSource)[]) => Promise<void>;
