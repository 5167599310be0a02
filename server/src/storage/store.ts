import { Listeners } from '@turnhall/shared/room-client/listeners';
import type { Kysely } from 'kysely';
import { codeOf, messageOf } from '../caught.ts';
import { StorageFault } from '../faults.ts';
import { Batcher, type Pace } from './batcher.ts';
import { ChatTable } from './chat-table.ts';
import type { BatchWriter, Commit, CommitResult } from './commit.ts';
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
  /** How many times it has gone over the network, if it is a database that does. */
  roundTrips?(): number;
  /** Told the milliseconds that each batch of commits took. */
  flushes: Listeners<number>;
  /** Settles once the commit is on disk. If it rejects, the commit may or may not be there. */
  commit(commit: Commit): Promise<CommitResult>;
  close(): Promise<void>;
}

/** What differs between databases. Every other query is written once. */
export interface Driver {
  write: BatchWriter;
  pace: Pace;
  close(): void;
}

/** Marks whatever a table's queries throw as the database's fault, so that no room is blamed for it. */
function marking<Table extends object>(table: Table): Table {
  return new Proxy(table, {
    get(target, key) {
      const member: unknown = Reflect.get(target, key);
      return typeof member === 'function'
        ? (...args: unknown[]) => member.apply(target, args).catch(rethrowMarked)
        : member;
    },
  });
}

/** Only the message is kept, since a driver's error may quote the values of a row. */
function rethrowMarked(error: unknown): never {
  throw new StorageFault(`${messageOf(error)} (${codeOf(error)})`);
}

export function makeStore(db: Kysely<Tables>, driver: Driver): Store {
  const flushes = new Listeners<number>();
  const queue = new Batcher(driver.pace, async (commits: Commit[]) => {
    const startedAt = performance.now();
    const results = await driver.write(commits).catch(rethrowMarked);
    flushes.tell(performance.now() - startedAt);
    return results;
  });
  return {
    players: marking(new PlayerTable(db)),
    rooms: marking(new RoomTable(db)),
    listing: marking(new Listing(db)),
    log: marking(new LogTable(db, driver.pace)),
    chat: marking(new ChatTable(db)),
    heartbeat: marking(new HeartbeatTable(db)),
    flushes,
    commit: (commit) => queue.add(commit),
    async close() {
      await db.destroy();
      driver.close();
    },
  };
}
