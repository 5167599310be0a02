import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';

/** An empty database for one test: the settings that lead to it, and ways to meddle with it. */
export async function openBackend() {
  const dataDir = mkdtempSync(join(tmpdir(), 'turnhall-'));
  const open = () => new Sqlite(join(dataDir, 'turnhall.sqlite'));
  return {
    dataDir,
    env: { DATA_DIR: dataDir },
    execute: async (statement) => open().exec(statement).close(),
    /** Keeps everyone else from writing, until the returned function is called. */
    async lock() {
      const db = open().exec('begin immediate');
      return async () => db.close();
    },
    subscriptions: async () => 0,
    remove: async () => rmSync(dataDir, { recursive: true, force: true }),
  };
}
