import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { copyDatabase } from '../storage/postgres/copy.ts';
import { preparePostgres } from '../storage/postgres/open.ts';
import { DATABASE_FILE } from '../storage/sqlite/data-folder.ts';
import { prepareSqlite } from '../storage/sqlite/open.ts';
import { CliError, messageOf } from '../system/errors.ts';
import { readSettings } from '../system/settings.ts';
import { columns, parseArguments } from './arguments.ts';
import { DATA_DIR_HELP } from './backup.ts';

const REPORT_EVERY_MS = 1000;

export const help = `Usage: turnhall migrate [flags]

Copies a SQLite data folder into an empty PostgreSQL database, and checks the copy. The server must be stopped.
If it is interrupted, run it again.

${columns([DATA_DIR_HELP, ['--database-url URL', 'or DATABASE_URL']])}`;

export async function run(args: string[]): Promise<void> {
  const text = { type: 'string' } as const;
  const { values } = parseArguments('migrate', { args, options: { 'data-dir': text, 'database-url': text } });
  const { dataDir, databaseUrl } = readSettings(values, process.env);
  const file = resolve(dataDir, DATABASE_FILE);
  if (!databaseUrl) throw new CliError('turnhall migrate needs DATABASE_URL or --database-url.');
  if (!existsSync(file))
    throw new CliError(`There is no database at ${file}; name its folder with --data-dir.`);
  const { queries: source, lock } = await prepareSqlite(dataDir);
  const target = await preparePostgres(databaseUrl);
  let reportedAt = 0;
  try {
    await copyDatabase(source, target, (table, done, total) => {
      if (done < total && Date.now() - reportedAt < REPORT_EVERY_MS) return;
      reportedAt = Date.now();
      console.log(`${table}: ${done} of ${total}`);
    });
    console.log('Everything is copied and checked. Start the nodes with DATABASE_URL and REDIS_URL.');
  } catch (error) {
    throw error instanceof CliError
      ? error
      : new CliError(`The copy stopped (${messageOf(error)}); run this again to go on.`);
  } finally {
    await Promise.all([source.destroy(), target.destroy()]);
    lock.close();
  }
}
