import { Listeners } from '@turnhall/shared/room-client/listeners';
import type { Kysely } from 'kysely';
import { AttendeeTable } from './attendee-table.ts';
import { Batcher, type Pace } from './batcher.ts';
import { ChatTable } from './chat-table.ts';
import type { BatchWriter, Commit, CommitResult } from './commit.ts';
import { HeartbeatTable } from './heartbeat-table.ts';
import { Listing } from './listing.ts';
import { LogTable } from './log-table.ts';
import { PlayerTable } from './player-table.ts';
import { RoomTable } from './room-table.ts';
import { isBug, rethrowSorted, sortingFaults } from './storage-faults.ts';
import type { Tables } from './tables.ts';

export interface Store {
  players: PlayerTable;
  rooms: RoomTable;
  listing: Listing;
  log: LogTable;
  chat: ChatTable;
  attendees: AttendeeTable;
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

export function makeStore(db: Kysely<Tables>, driver: Driver): Store {
  const flushes = new Listeners<number>();

  async function write(commits: Commit[]): Promise<(CommitResult | Promise<CommitResult>)[]> {
    try {
      return await driver.write(commits);
    } catch (error) {
      if (commits.length === 1 || !isBug(error)) rethrowSorted(error);
      // One commit that can never be written must not stop the other rooms of its batch.
      return commits.map(async (commit) => (await write([commit]))[0] ?? 'conflict');
    }
  }

  const queue = new Batcher<Commit, CommitResult>(driver.pace, async (commits: Commit[]) => {
    const startedAt = performance.now();
    const results = await write(commits);
    flushes.tell(performance.now() - startedAt);
    return results;
  });
  return {
    players: sortingFaults(new PlayerTable(db)),
    rooms: sortingFaults(new RoomTable(db)),
    listing: sortingFaults(new Listing(db)),
    log: sortingFaults(new LogTable(db, driver.pace)),
    chat: sortingFaults(new ChatTable(db)),
    attendees: sortingFaults(new AttendeeTable(db, driver.pace)),
    heartbeat: sortingFaults(new HeartbeatTable(db)),
    flushes,
    commit: (commit) => queue.add(commit),
    async close() {
      await db.destroy();
      driver.close();
    },
  };
}
