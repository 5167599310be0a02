import { randomUUID } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SqliteConnection } from '@turnhall/server/storage/sqlite/connection';
import { Redis } from 'ioredis';
import pg from 'pg';
import { inject } from 'vitest';

// An empty database for one test: the settings that lead to it, and ways to meddle with it.
// `lock` keeps everyone else from appending, until the function that it returns is called.

function sqliteBackend() {
  const dataDir = mkdtempSync(join(tmpdir(), 'turnhall-'));
  const open = () => new SqliteConnection(join(dataDir, 'turnhall.sqlite'));
  return {
    dataDir,
    env: { DATA_DIR: dataDir },
    execute: async (statement) => open().exec(statement).close(),
    dump: async () => readdirSync(dataDir).map((file) => readFileSync(join(dataDir, file), 'latin1')),
    async lock() {
      const db = open().exec('begin immediate');
      return async () => db.close();
    },
    subscriptions: async () => 0,
    remove: async () => rmSync(dataDir, { recursive: true, force: true }),
  };
}

/** A schema of its own on the run's PostgreSQL, which is much quicker to make than a database. */
export async function postgresBackend({ databaseUrl, redisUrl }) {
  const schema = `test_${randomUUID().slice(0, 8)}`;
  const url = `${databaseUrl}?options=${encodeURIComponent(`-c search_path=${schema}`)}`;
  const client = new pg.Client(url);
  await client.connect();
  const execute = async (statement) => (await client.query(statement)).rows;
  await execute(`create schema ${schema}`);
  return {
    env: { DATABASE_URL: url, REDIS_URL: redisUrl },
    execute,
    dump: () => execute(`select schema_to_xml('${schema}', false, false, '')::text`),
    async lock() {
      await execute('begin; lock table log in exclusive mode');
      return () => execute('rollback');
    },
    async subscriptions() {
      const [{ name }] = await execute('select name from installation');
      const redis = new Redis(redisUrl);
      return (await redis.pubsub('SHARDCHANNELS', `turnhall:${name}:*`).finally(() => redis.disconnect()))
        .length;
    },
    remove: () => execute(`drop schema ${schema} cascade`).finally(() => client.end()),
  };
}

export function openBackend() {
  const servers = inject('servers');
  return servers ? postgresBackend(servers) : sqliteBackend();
}
