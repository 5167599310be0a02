import { backUp } from '../storage/backup.ts';
import { columns } from './arguments.ts';
import { DATA_DIR_HELP, parseBackupArguments } from './backup-arguments.ts';

export const help = `Usage: turnhall backup FILE [flags]

Copies the SQLite database to one checked file. The server may be running.

${columns([DATA_DIR_HELP, ['--force', 'replace FILE if it exists']])}`;

export async function run(args: string[]): Promise<void> {
  const { file, dataDir, force } = parseBackupArguments('backup', args);
  console.log(`${file} is a checked copy. Rooms in it: ${backUp(dataDir, file, force)}.`);
}
