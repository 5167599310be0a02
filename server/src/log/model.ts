import type { Clock } from '@turnhall/shared/client/surroundings';
import type { GameEvent } from '@turnhall/shared/contract/game';
import type { Failure } from '@turnhall/shared/protocol/errors';
import type { Logger } from 'pino';
import type { Bus } from '../cluster/bus.ts';
import type { JobRunner } from '../jobs/job-runner.ts';
import type { FairQueue } from '../limits/fair-queue.ts';
import type { Commit, IndexRows } from '../storage/commit.ts';
import type { Store } from '../storage/store.ts';
import type { Uptime } from './uptime.ts';

// A versioned log stores every accepted command of one thing, such as a room. This file says what such a thing must
// supply. The rest of the folder gives it a queue, storage, answers to repeated commands, replication and patches.

/** The types of one kind of log. */
export interface LogTypes {
  /** Plain JSON, never changed in place. `at` is the time of version `v`. */
  state: { code: string; v: number; at: number };
  /** What one audience may see of the state. */
  view: object;
  command: object;
  serverCommand: object;
  /** What the server observed and a decision depends on. Logging it makes the decision repeatable. */
  facts: object;
  sender: { id: string };
}

export type Input<Types extends Pick<LogTypes, 'command' | 'serverCommand' | 'facts'>> =
  | { at: number; by: string; id: string; command: Types['command']; facts?: Types['facts'] }
  | { at: number; by?: undefined; id?: undefined; command: Types['serverCommand']; facts?: undefined };

export interface Change<Types extends LogTypes> {
  state: Types['state'];
  events: GameEvent[];
  /** What the sender is told beside `v`. It is stored, so a repeated command gets it too. */
  answer?: object;
  /** Stored with the entry, for readers of the log that do not replay it. */
  notes?: object;
}

/** What a change writes beside its own entry, in the same commit. */
export type Consequences = Partial<Pick<Commit, 'entries' | 'created' | 'rows' | 'results' | 'jobs'>>;

/** One kind of log. Every function but `consequencesOf` and `audit` is pure. */
export interface Model<Types extends LogTypes> {
  /** Such as `room`. It names the stored rows, the jobs and the `KIND:update` message. */
  kind: string;
  /** What someone who names an unknown code is told. */
  notFound: Failure;
  /** Reads a snapshot of any released format. */
  parseSnapshot(text: string): Types['state'];
  /** Rejects if the stored log no longer means what it did, before anything is done with it. */
  audit?(snapshot: Types['state']): Promise<void> | undefined;
  /** Judges a new input. If it returns the same state, the input is accepted and makes no version. */
  decide(state: Types['state'], input: Input<Types>): Change<Types> | Failure;
  /** Applies an input that was accepted once. It makes no judgement, so a new refusal cannot break an old log. */
  replay(state: Types['state'], input: Input<Types>): Change<Types>;
  /** A server command that the state calls for by itself. It is asked after every change. */
  nextCommand?(state: Types['state']): Types['serverCommand'] | undefined;
  /** When the log next needs the server, though nobody sends it anything. */
  dueAt(state: Types['state']): number | undefined;
  /** Stored with each snapshot. A change for which `isIndexChanged` holds takes one at once. */
  indexOf(state: Types['state']): IndexRows;
  isIndexChanged(before: Types['state'], after: Types['state']): boolean;
  consequencesOf?(
    before: Types['state'],
    after: Types['state'],
    input: Input<Types>,
  ): Consequences | undefined;
  /** Viewers of one audience get the same view, and the events whose `only` names it. */
  audienceOf(state: Types['state'], player: string | undefined): string;
  viewOf(state: Types['state'], audience: string): Types['view'];
  /** Whether this player may now see events up to version `since` that were hidden from them then. */
  hasWiderPast?(state: Types['state'], player: string, since: number): boolean;
  /** In a crowd, these players get each update first. */
  servedFirst?(state: Types['state']): string[];
}

/** What all the logs of one server share. */
export interface LogContext {
  store: Store;
  /** Only where there are several nodes, any of which may have appended to a log. */
  bus?: Bus;
  jobs: JobRunner;
  clock: Clock;
  uptime: Uptime;
  /** For long work that is done a slice at a time. */
  fairQueue: Pick<FairQueue, 'enter'>;
  logger: Logger;
}
