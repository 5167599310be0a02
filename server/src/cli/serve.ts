import { games } from '@turnhall/shared/games/list';
import { destination, pino } from 'pino';
import { openBacking } from '../backing.ts';
import { systemEntropy } from '../entropy.ts';
import { PAGE_DIR, WORKER_SCRIPT } from '../installation.ts';
import { startService } from '../service.ts';
import { readSettings, SETTING_LIST } from '../settings.ts';
import { systemClock } from '../time/system-clock.ts';
import { addressesOf } from '../transport/addresses.ts';
import { VERSION } from '../version.ts';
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
  const log = pino({ level: settings.logLevel }, output);
  const backing = await openBacking(settings, systemClock, log);
  const service = await startService({
    settings,
    games,
    ...backing,
    clock: systemClock,
    entropy: systemEntropy,
    log,
    pageDir: PAGE_DIR,
    workerScript: WORKER_SCRIPT,
  });

  service.metrics.watchProcess();

  async function stop(signal: string): Promise<void> {
    log.info({ signal }, 'Stopping');
    if (backing.bus && signal === 'SIGTERM') await service.drain();
    setTimeout(() => process.exit(0), SHUTDOWN_MS).unref();
    await service.close();
    log.info('Stopped');
  }
  // SIGHUP comes when the terminal is closed.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);

  const { localUrl, lanUrl } = addressesOf(settings.host, service.port);
  log.info({ version: VERSION, url: localUrl, lanUrl }, 'Listening');
  const places = [
    ['On this machine:', localUrl],
    ...(lanUrl ? [['On your network:', lanUrl]] : []),
    ...(settings.publicUrl ? [['In public:', settings.publicUrl]] : []),
  ];
  console.log(`\nTurnhall ${VERSION} is open.\n${columns(places)}\n`);
}
