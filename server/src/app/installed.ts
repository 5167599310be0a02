import { destination, pino } from 'pino';
import { loadForServer, withBuiltIn } from '../games/load.ts';
import { systemEntropy } from '../system/entropy.ts';
import { PAGE_DIR, WORKER_SCRIPT, WRITER_SCRIPT } from '../system/installation.ts';
import type { Settings } from '../system/settings.ts';
import { systemClock } from '../system/timers.ts';
import { openStorage } from './open-storage.ts';
import type { ServiceOptions } from './service.ts';

const LOG_BACKLOG_BYTES = 1024 * 1024;

/** What a real service is made of: this installation's files, the system's clock, and the storage that the settings name. */
export async function openInstalled(settings: Settings): Promise<ServiceOptions> {
  // First, so that a module that is no game leaves the data folder untouched.
  const outside = await loadForServer(settings.games, settings.basePath);
  // A log that cannot be written, to a full disk for one, must not stop the games.
  const output = destination({ sync: true, maxLength: LOG_BACKLOG_BYTES }).on('error', () => {});
  const logger = pino({ level: settings.logLevel }, output);
  return {
    settings,
    games: withBuiltIn(outside),
    outside,
    ...(await openStorage(settings, systemClock, logger, WRITER_SCRIPT)),
    clock: systemClock,
    entropy: systemEntropy,
    logger,
    pageDir: PAGE_DIR,
    workerScript: WORKER_SCRIPT,
  };
}
