import { accessSync, chmodSync, constants, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CliError, codeOf } from '../../system/errors.ts';
import { resultCodeOf, SqliteConnection } from './connection.ts';

// The data folder holds running games' seeds and teams' chat, so only its owner may read it.

export const DATABASE_FILE = 'turnhall.sqlite';
export const PRIVATE_FILE = 0o600;

const LOCK_FILE = 'turnhall.lock';
const PRIVATE_FOLDER = 0o700;
const SQLITE_BUSY = 5;

const isOwnFile = (name: string) => name.startsWith(DATABASE_FILE) || name === LOCK_FILE;

/** SQLite gives its `-wal` and `-shm` files the mode of the database, so they are private too. */
export function createPrivateFile(file: string): void {
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: PRIVATE_FILE });
}

function restrict(path: string, mode: number): void {
  try {
    chmodSync(path, mode);
  } catch (error) {
    // A volume may belong to another user, or have no modes at all. It can still be written to.
    if (codeOf(error) !== 'ENOENT') console.error(`${path} cannot be made private (${codeOf(error)}).`);
  }
}

/** Makes the folder, and takes other users' rights from it and from Turnhall's files in it. */
export function prepareFolder(folder: string): void {
  let names: string[];
  try {
    mkdirSync(folder, { recursive: true, mode: PRIVATE_FOLDER });
    accessSync(folder, constants.W_OK);
    names = readdirSync(folder);
  } catch (error) {
    throw new CliError(
      `The data folder ${folder} cannot be written to (${codeOf(error)}); choose another with --data-dir.`,
    );
  }
  for (const name of names.filter(isOwnFile)) restrict(join(folder, name), PRIVATE_FILE);
  // A folder with other things in it, such as /tmp or a home, is not Turnhall's to close.
  if (names.every((name) => isOwnFile(name) || name === 'lost+found')) restrict(folder, PRIVATE_FOLDER);
}

/** The lock is SQLite's own, on a file apart: the system frees it when the process dies, and backups can read. */
export function lockFolder(folder: string): SqliteConnection {
  const file = join(folder, LOCK_FILE);
  createPrivateFile(file);
  const lock = new SqliteConnection(file, { timeout: 0 });
  try {
    return lock.exec('pragma journal_mode = MEMORY; begin exclusive');
  } catch (error) {
    lock.close();
    if (resultCodeOf(error) !== SQLITE_BUSY) throw error;
    throw new CliError(
      `Another Turnhall is using the data folder ${folder}; stop it, or choose another with --data-dir.`,
    );
  }
}
