import type { Kysely } from 'kysely';
import { ChatTable } from './chat-table.ts';
import { type BatchWriter, type Commit, CommitQueue, type CommitResult } from './commit.ts';
import { HeartbeatTable } from './heartbeat-table.ts';
import { Listing } from './listing.ts';
import { LogTable } from './log-table.ts';
import { PlayerTable } from './player-table.ts';
import { RoomTable } from './room-table.ts';
import type { Tables } from './tables.ts';

export interface Store {
  players: PlayerTable;
  rooms: RoomTable;
  listing: Listing;
  log: LogTable;
  chat: ChatTable;
  heartbeat: HeartbeatTable;
  /** Settles once the commit is on disk. If it rejects, the commit may or may not be there. */
  commit(commit: Commit): Promise<CommitResult>;
  close(): Promise<void>;
}

/** What differs between databases. Every other query is written once. */
export interface Driver {
  write: BatchWriter;
  close(): void;
}

export function makeStore(db: Kysely<Tables>, driver: Driver): Store {
  const queue = new CommitQueue(driver.write);
  return {
    players: new PlayerTable(db),
    rooms: new RoomTable(db),
    listing: new Listing(db),
    log: new LogTable(db),
    chat: new ChatTable(db),
    heartbeat: new HeartbeatTable(db),
    commit: (commit) => queue.add(commit),
    async close() {
      await db.destroy();
      driver.close();
    },
  };
}
