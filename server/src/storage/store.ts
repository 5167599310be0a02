import { Listeners } from '@turnhall/shared/client/listeners';
import type { Kysely } from 'kysely';
import { Batcher, type Pace } from './batcher.ts';
import type { BatchWriter, Commit, CommitResult, WriteTogether } from './commit.ts';
import type { Tables } from './rows.ts';
import { classifyingFaults, isBug, rethrowClassified } from './storage-faults.ts';
import { AttendeeTable, ChatTable } from './tables/chat.ts';
import { ClubTable } from './tables/clubs.ts';
import { HeartbeatTable } from './tables/heartbeat.ts';
import { JobTable } from './tables/jobs.ts';
import { LogTable } from './tables/log.ts';
import { PlayerTable } from './tables/players.ts';
import { ServerKeyTable, SubscriptionTable } from './tables/push.ts';
import { RoomTable } from './tables/rooms.ts';
import { SnapshotTable } from './tables/snapshots.ts';

export interface Store {
  players: PlayerTable;
  subscriptions: SubscriptionTable;
  serverKeys: ServerKeyTable;
  rooms: RoomTable;
  clubs: ClubTable;
  snapshots: SnapshotTable;
  jobs: JobTable;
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
export interface DatabaseDriver {
  write: BatchWriter;
  together: WriteTogether;
  pace: Pace;
  close(): void | Promise<void>;
}

export function makeStore(db: Kysely<Tables>, driver: DatabaseDriver): Store {
  const flushes = new Listeners<number>();

  async function write(commits: Commit[]): Promise<(CommitResult | Promise<CommitResult>)[]> {
    try {
      return await driver.write(commits);
    } catch (error) {
      if (commits.length === 1 || !isBug(error)) rethrowClassified(error);
      // One commit that can never be written must not stop the others of its batch.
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
    players: classifyingFaults(new PlayerTable(db, driver.together, driver.pace)),
    subscriptions: classifyingFaults(new SubscriptionTable(db)),
    serverKeys: classifyingFaults(new ServerKeyTable(db)),
    rooms: classifyingFaults(new RoomTable(db, driver.together)),
    clubs: classifyingFaults(new ClubTable(db, driver.together)),
    snapshots: classifyingFaults(new SnapshotTable(db)),
    jobs: classifyingFaults(new JobTable(db)),
    log: classifyingFaults(new LogTable(db, driver.pace)),
    chat: classifyingFaults(new ChatTable(db)),
    attendees: classifyingFaults(new AttendeeTable(db, driver.pace)),
    heartbeat: classifyingFaults(new HeartbeatTable(db)),
    flushes,
    commit: (commit) => queue.add(commit),
    async close() {
      await db.destroy();
      await driver.close();
    },
  };
}
