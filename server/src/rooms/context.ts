import type { Clock } from '@turnhall/shared/client/surroundings';
import type { Game } from '@turnhall/shared/contract/game';
import type { Logger } from 'pino';
import type { BotPool } from '../bots/pool.ts';
import type { Bus } from '../cluster/bus.ts';
import type { FairQueue } from '../limits/fair-queue.ts';
import type { Uptime } from '../log/uptime.ts';
import type { Store } from '../storage/store.ts';
import type { Entropy } from '../system/entropy.ts';
import type { Metrics } from '../system/metrics.ts';
import type { Settings } from '../system/settings.ts';
import type { FilePool } from './files/file-pool.ts';

/** What all the rooms of one server share. */
export interface Context {
  games: readonly Game[];
  store: Store;
  /** Only where there are several nodes, any of which may have changed a room. */
  bus?: Bus;
  clock: Clock;
  entropy: Entropy;
  uptime: Uptime;
  bots: Pick<BotPool, 'ask'>;
  files: Pick<FilePool, 'run'>;
  /** For long work that is done a slice at a time. */
  fairQueue: FairQueue;
  settings: Settings;
  metrics: Metrics;
  log: Logger;
  listingChanged(): void;
}
