import { restore } from '../storage/backup.ts';
import { columns } from './arguments.ts';
import { DATA_DIR_HELP, parseBackupArguments } from './backup-arguments.ts';

export const help = `Usage: turnhall restore FILE [flags]

Checks a backup, and makes it the data folder's database. The server must be stopped.

${columns([DATA_DIR_HELP, ['--force', 'move a database that is there aside']])}`;

export async function run(args: string[]): Promise<void> {
  const { file, dataDir, force } = parseBackupArguments('restore', args);
  const { rooms, aside } = restore(dataDir, file, force);
  console.log(`Restored. Rooms: ${rooms}.${aside ? ` The earlier database is now ${aside}.` : ''}`);
}
