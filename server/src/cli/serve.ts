import { games } from '@turnhall/shared/games/list';
import { destination, pino } from 'pino';
import { openStorage } from '../app/open-storage.ts';
import { startService } from '../app/service.ts';
import { addressesOf } from '../system/addresses.ts';
import { systemEntropy } from '../system/entropy.ts';
import { PAGE_DIR, VERSION, WORKER_SCRIPT } from '../system/installation.ts';
import { readSettings, SETTING_LIST } from '../system/settings.ts';
import { systemClock } from '../system/timers.ts';
import { columns, parseArguments } from './arguments.ts';

/** After this, a socket that will not close is not worth waiting for: everything acknowledged is on disk. */
const SHUTDOWN_MS = 5000;
const LOG_BACKLOG_BYTES = 1024 * 1024;

export const help = `Usage: turnhall serve [flags]

Runs the server. Each flag can also be set in the environment; defaults are in brackets.

${columns(SETTING_LIST.map(({ flag, variable, meaning }) => [`--${flag}`, variable, meaning]))}`;

export async function run(args: string[]): Promise<void> {
  const options = Object.fromEntries(SETTING_LIST.map(({ flag }) => [flag, { type: 'string' as const }]));
  const settings = readSettings(parseArguments('serve', { args, options }).values, process.env);
  // A log that cannot be written, to a full disk for one, must not stop the games.
  const output = destination({ sync: true, maxLength: LOG_BACKLOG_BYTES }).on('error', () => {});
  const logger = pino({ level: settings.logLevel }, output);
  const storage = await openStorage(settings, systemClock, logger);
  const service = await startService({
    settings,
    games,
    ...storage,
    clock: systemClock,
    entropy: systemEntropy,
    logger,
    pageDir: PAGE_DIR,
    workerScript: WORKER_SCRIPT,
  });

  service.metrics.watchProcess();

  async function stop(signal: string): Promise<void> {
    logger.info({ signal }, 'Stopping');
    if (storage.bus && signal === 'SIGTERM') await service.drain();
    setTimeout(() => process.exit(0), SHUTDOWN_MS).unref();
    await service.close();
    logger.info('Stopped');
  }
  // SIGHUP comes when the terminal is closed.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);

  const { localUrl, lanUrl } = addressesOf(settings.host, service.port);
  logger.info({ version: VERSION, url: localUrl, lanUrl }, 'Listening');
  const places = [
    ['On this machine:', localUrl],
    ...(lanUrl ? [['On your network:', lanUrl]] : []),
    ...(settings.publicUrl ? [['In public:', settings.publicUrl]] : []),
  ];
  console.log(`\nTurnhall ${VERSION} is open.\n${columns(places)}\n`);
}
