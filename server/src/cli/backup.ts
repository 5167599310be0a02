import { backUp, restore } from '../storage/sqlite/backup.ts';
import { CliError } from '../system/errors.ts';
import { readSettings } from '../system/settings.ts';
import { columns, parseArguments } from './arguments.ts';

export const DATA_DIR_HELP = ['--data-dir FOLDER', 'or DATA_DIR (./data)'];

function parseBackupArguments(command: string, args: string[]) {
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

const BACKUP_HELP = `Usage: turnhall backup FILE [flags]

Copies the SQLite database to one checked file. The server may be running.

${columns([DATA_DIR_HELP, ['--force', 'replace FILE if it exists']])}`;

async function runBackup(args: string[]): Promise<void> {
  const { file, dataDir, force } = parseBackupArguments('backup', args);
  console.log(`${file} is a checked copy. Rooms in it: ${backUp(dataDir, file, force)}.`);
}

export const backupCommand = { help: BACKUP_HELP, run: runBackup };

const RESTORE_HELP = `Usage: turnhall restore FILE [flags]

Checks a backup, and makes it the data folder's database. The server must be stopped.

${columns([DATA_DIR_HELP, ['--force', 'move a database that is there aside']])}`;

async function runRestore(args: string[]): Promise<void> {
  const { file, dataDir, force } = parseBackupArguments('restore', args);
  const { rooms, aside } = restore(dataDir, file, force);
  console.log(`Restored. Rooms: ${rooms}.${aside ? ` The earlier database is now ${aside}.` : ''}`);
}

export const restoreCommand = { help: RESTORE_HELP, run: runRestore };
