import { openInstalled } from '../app/installed.ts';
import { startService } from '../app/service.ts';
import { addressesOf } from '../system/addresses.ts';
import { VERSION } from '../system/installation.ts';
import { readSettings, SETTING_LIST } from '../system/settings.ts';
import { columns, parseArguments } from './arguments.ts';

/** After this, a socket that will not close is not worth waiting for: everything acknowledged is on disk. */
const SHUTDOWN_MS = 5000;

export const help = `Usage: turnhall serve [flags]

Runs the server. Each flag can also be set in the environment; defaults are in brackets.

${columns(SETTING_LIST.map(({ flag, variable, meaning }) => [`--${flag}`, variable, meaning]))}`;

export async function run(args: string[]): Promise<void> {
  const options = Object.fromEntries(
    SETTING_LIST.map(({ flag }) => [flag, { type: 'string' as const, multiple: flag === 'game' }]),
  );
  const settings = readSettings(parseArguments('serve', { args, options }).values, process.env);
  const installed = await openInstalled(settings);
  const { logger, bus } = installed;
  const service = await startService(installed);
  service.metrics.watchProcess();

  async function stop(signal: string): Promise<void> {
    logger.info({ signal }, 'Stopping');
    if (bus && signal === 'SIGTERM') await service.drain();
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
  console.log(
    `\nTurnhall ${VERSION} is open.\n${columns(places.map(([where = '', url]) => [where, url + settings.basePath]))}\n`,
  );
}
