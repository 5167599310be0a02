import { CliError } from '../cli-error.ts';
import { readSettings } from '../settings.ts';
import { parseArguments } from './arguments.ts';

export const DATA_DIR_HELP = ['--data-dir FOLDER', 'or DATA_DIR (./data)'];

export function parseBackupArguments(command: string, args: string[]) {
  const { values, positionals } = parseArguments(command, {
    args,
    allowPositionals: true,
    options: { 'data-dir': { type: 'string' }, force: { type: 'boolean' } },
  });
  const [file, extra] = positionals;
  if (file === undefined || extra !== undefined) throw new CliError(`turnhall ${command} takes one file.`);
  const { dataDir, databaseUrl } = readSettings(values, process.env);
  if (databaseUrl && !values['data-dir'])
    throw new CliError(
      `DATABASE_URL is set, and turnhall ${command} is for SQLite; use PostgreSQL's own tools.`,
    );
  return { file, dataDir, force: values.force === true };
}
