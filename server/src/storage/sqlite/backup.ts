import {
  chmodSync,
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  openSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { CliError, messageOf } from '../../system/errors.ts';
import { SqliteConnection } from './connection.ts';
import { createPrivateFile, DATABASE_FILE, lockFolder, PRIVATE_FILE, prepareFolder } from './data-folder.ts';
import { inspect } from './open.ts';

/** Makes the file under another name, checks all of it, and only then gives it its own. */
function writeChecked(file: string, write: (draft: string) => void, beforeNaming = () => {}): number {
  const draft = `${file}.${process.pid}.partial`;
  try {
    write(draft);
    const rooms = inspect(draft, 'thorough');
    if (rooms === undefined) throw new CliError('That is an empty file, not a Turnhall database.');
    const handle = openSync(draft, 'r+');
    fsyncSync(handle);
    closeSync(handle);
    beforeNaming();
    renameSync(draft, file);
    return rooms;
  } finally {
    for (const suffix of ['', '-wal', '-shm']) rmSync(draft + suffix, { force: true });
  }
}

function explained<Result>(what: string, task: () => Result): Result {
  try {
    return task();
  } catch (error) {
    throw new CliError(
      `${what}: ${messageOf(error)
        .replace(/\.\d+\.partial/g, '')
        .replace(/\.$/, '')}.`,
    );
  }
}

/** Copies the database as of one moment, while the server goes on writing. Returns how many rooms it holds. */
export function backUp(dataDir: string, file: string, overwrite: boolean): number {
  const source = resolve(dataDir, DATABASE_FILE);
  if (!existsSync(source))
    throw new CliError(`There is no database at ${source}; name its folder with --data-dir.`);
  if (resolve(file).startsWith(source))
    throw new CliError('A backup cannot take the place of the database itself.');
  if (existsSync(file) && !overwrite) throw new CliError(`${file} exists already; --force replaces it.`);
  return explained('Nothing was backed up', () =>
    writeChecked(file, (draft) => {
      // It holds the seeds of running games, so only its owner may read it.
      createPrivateFile(draft);
      const db = new SqliteConnection(source, { readOnly: true });
      try {
        db.exec(`vacuum into '${draft.replaceAll("'", "''")}'`);
      } finally {
        db.close();
      }
    }),
  );
}

/** A server that was killed leaves its latest commits in the `-wal` file. This puts them in the database's own. */
function absorbLog(file: string): void {
  if (!existsSync(`${file}-wal`)) return;
  const db = new SqliteConnection(file);
  try {
    db.checkpoint();
  } finally {
    db.close();
  }
}

function copyWithLog(file: string, copy: string): void {
  for (const suffix of ['', '-wal'].filter((each) => existsSync(file + each))) {
    copyFileSync(file + suffix, copy + suffix);
    chmodSync(copy + suffix, PRIVATE_FILE);
  }
  absorbLog(copy);
}

/** Puts a backup in place. A database that is there already is moved aside, never deleted. */
export function restore(
  dataDir: string,
  file: string,
  overwrite: boolean,
): { rooms: number; aside?: string } {
  const folder = resolve(dataDir);
  const target = join(folder, DATABASE_FILE);
  if (!existsSync(file)) throw new CliError(`There is no file ${file}.`);
  prepareFolder(folder);
  const lock = lockFolder(folder);
  try {
    const aside = existsSync(target) ? `${target}.replaced-${Date.now()}` : undefined;
    if (aside && !overwrite)
      throw new CliError(`${folder} holds a database already; --force moves it aside.`);
    const moveAside = () => {
      try {
        if (aside) absorbLog(target);
      } catch {
        // It is damaged, which may be why it is being replaced. Its log moves aside with it.
      }
      // A log that was left behind would be played into the new file.
      for (const suffix of ['', '-wal', '-shm']) {
        if (existsSync(target + suffix))
          renameSync(target + suffix, (aside ?? `${target}.orphaned`) + suffix);
      }
    };
    const rooms = explained('Nothing was restored', () =>
      writeChecked(target, (draft) => copyWithLog(file, draft), moveAside),
    );
    return { rooms, aside };
  } finally {
    lock.close();
  }
}
