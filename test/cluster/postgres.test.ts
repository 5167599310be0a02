import { execFileSync } from 'node:child_process';
import { chownSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openPostgres } from '@turnhall/server/storage/postgres/open';
import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { serverProcess, startDatabases, unprivileged } from '../../scripts/cluster/databases.js';
import { findProgram, freePort } from '../../scripts/programs.js';
import { describeWith } from '../support/programs.ts';
import { openStage, refusal } from '../support/stage.ts';
import { faultyLink } from './faulty-link.ts';

const E4 = { type: 'act', seat: 'white', turn: 1, action: { type: 'move', move: 'e4' } };

/** Two servers of this file's own, since it changes their settings. */
let main;
let spare;
beforeAll(async () => {
  main = await startDatabases();
  spare = await startDatabases();
});
afterAll(() => Promise.all([main?.stop(), spare?.stop()]));

async function execute(url, ...statements) {
  const client = new pg.Client(url);
  await client.connect();
  let rows;
  for (const statement of statements) ({ rows } = await client.query(statement));
  await client.end();
  return rows;
}

/** Changes a setting of a whole server, its open sessions included, until the test is over. */
async function configure({ urls: { databaseUrl } }, name, value) {
  const reload = async (change) => {
    const writable = 'set default_transaction_read_only = off';
    await execute(databaseUrl, writable, `alter system ${change}`, 'select pg_reload_conf()');
  };
  const shown = async () => (await execute(databaseUrl, `show ${name}`))[0][name];
  const before = await shown();
  await reload(`set ${name} = '${value}'`);
  await expect.poll(shown).toBe(value);
  onTestFinished(async () => {
    await reload(`reset ${name}`);
    await expect.poll(shown).toBe(before);
  });
}

let databases = 0;
async function newDatabase() {
  const name = `games${++databases}`;
  await execute(main.urls.databaseUrl, `create database ${name}`);
  return main.urls.databaseUrl.replace(/postgres$/, name);
}

const nodeOn = (url) => openStage({ env: { DATABASE_URL: url } });
const hostOf = (url) => new URL(url).host;

async function fillPool(stage, link) {
  await Promise.all(Array.from({ length: 50 }, () => stage.store.players.byId('nobody')));
  await expect.poll(link.open).toBe(10);
}

/** From now on, every write to these tables notes the settings that it ran under. */
async function noteSettings(url) {
  await execute(
    url,
    'create table noted (name text, commit text, timeout text)',
    `create function note() returns trigger language plpgsql as $$ begin
      insert into noted values (tg_table_name, current_setting('synchronous_commit'), current_setting('statement_timeout'));
      return null;
    end $$`,
    ...['log', 'players'].map(
      (table) => `create trigger note after insert on ${table} execute function note()`,
    ),
  );
  return () => execute(url, 'select distinct * from noted order by name');
}
const SAFE_SETTINGS = ['log', 'players'].map((name) => ({ name, commit: 'on', timeout: '3s' }));

test('when the open connections go silent, one command fails, and all of them are dropped', async () => {
  const link = await faultyLink(await newDatabase());
  const stage = await nodeOn(link.url);
  const { room, white } = await stage.chess();
  await fillPool(stage, link);
  link.silence();
  expect(await white.send(room, E4, 'e4')).toMatchObject(refusal('unavailable'));
  expect(await white.send(room, E4, 'e4')).toEqual({ ok: true, v: 3 });
  expect(link.silent()).toBe(0);
});

test('a statement that is only slow costs no connection', async () => {
  const url = await newDatabase();
  const link = await faultyLink(url);
  const stage = await nodeOn(link.url);
  const { room, white } = await stage.chess();
  await fillPool(stage, link);
  const blocker = new pg.Client(url);
  await blocker.connect();
  await blocker.query('begin; lock table log in exclusive mode');
  expect(await white.send(room, E4, 'e4')).toMatchObject(refusal('unavailable'));
  await blocker.end();
  expect(link.open()).toBe(10);
});

test('when the open connections turn read-only, one command fails, and the next goes to the new primary', async () => {
  const url = await newDatabase();
  const link = await faultyLink(url);
  const stage = await nodeOn(link.url);
  const { room, white } = await stage.chess();
  await fillPool(stage, link);
  // New sessions are exempt, as if they led to another server.
  await execute(
    url,
    `alter database ${new URL(url).pathname.slice(1)} set default_transaction_read_only = off`,
  );
  await configure(main, 'default_transaction_read_only', 'on');
  expect(await white.send(room, E4, 'e4')).toMatchObject(refusal('unavailable'));
  expect(await white.send(room, E4, 'e4')).toEqual({ ok: true, v: 3 });
  await Promise.all(Array.from({ length: 10 }, (_, count) => stage.player(`Player ${count}`)));
});

test('of a list of hosts, the first that takes writes is used, and the next when that one is gone', async () => {
  const url = await newDatabase();
  await execute(spare.urls.databaseUrl, `create database ${new URL(url).pathname.slice(1)}`);
  await configure(spare, 'default_transaction_read_only', 'on');
  const [first, second] = [await faultyLink(url), await faultyLink(url)];
  const hosts = [`127.0.0.1:${await freePort()}`, hostOf(spare.urls.databaseUrl), first.host, second.host];
  const stage = await nodeOn(`${url.replace(hostOf(url), hosts.join())}?target_session_attrs=read-write`);
  const { room, white } = await stage.chess();
  await expect.poll(second.open).toBe(0);
  first.cut();
  await expect.poll(() => white.send(room, E4, 'e4')).toEqual({ ok: true, v: 3 });
  expect(second.open()).toBeGreaterThan(0);
});

test('a node that is given only a standby says so', async () => {
  await configure(spare, 'default_transaction_read_only', 'on');
  await expect(openPostgres(spare.urls.databaseUrl)).rejects.toThrow(
    /^DATABASE_URL .* name the primary\)\.$/,
  );
});

test('commits wait for the disk, even if the server is told otherwise while a node runs', async () => {
  const url = await newDatabase();
  const stage = await nodeOn(url);
  const noted = await noteSettings(url);
  await stage.player('Ada');
  await configure(main, 'synchronous_commit', 'off');
  await stage.chess();
  expect(await noted()).toEqual(SAFE_SETTINGS);
});

describeWith(['openssl'], 'with a self-signed certificate', () => {
  test('sslmode=require encrypts without asking who signed, and verify-full asks', async () => {
    const [key, certificate] = ['server.key', 'server.crt'].map((name) => join(main.folder, 'data', name));
    const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost,IP:127.0.0.1'];
    execFileSync(
      'openssl',
      ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', certificate, ...subject],
      { stdio: 'ignore' },
    );
    const { uid, gid } = unprivileged();
    if (uid) chownSync(key, uid, gid);
    await configure(main, 'ssl', 'on');
    const url = await newDatabase();
    await (await (await nodeOn(`${url}?sslmode=require`)).chess()).play('e4');
    const sessions = `select distinct ssl from pg_stat_ssl join pg_stat_activity using (pid)
      where application_name = 'turnhall' and datname = current_database()`;
    expect(await execute(url, sessions)).toEqual([{ ssl: true }]);

    await expect(openPostgres(`${url}?sslmode=verify-full`)).rejects.toThrow(/self-signed certificate/);
    await (await openPostgres(`${url}?sslmode=verify-full&sslrootcert=${certificate}`)).close();
  });
});

describeWith(['pgbouncer'], 'behind PgBouncer', () => {
  test.each(['session', 'transaction'])('two nodes play in %s mode, and commit to disk', async (mode) => {
    await configure(main, 'synchronous_commit', 'off');
    const url = await newDatabase();
    const port = await freePort();
    const file = join(main.folder, 'pgbouncer.ini');
    const lines = [
      '[databases]',
      `* = host=127.0.0.1 port=${new URL(url).port} user=turnhall`,
      '[pgbouncer]',
      'listen_addr = 127.0.0.1',
      `listen_port = ${port}`,
      'unix_socket_dir =',
      'auth_type = any',
      `pool_mode = ${mode}`,
      // Few sessions that forget everything, so that whatever leans on one fails.
      ...(mode === 'transaction' ? ['default_pool_size = 2', 'server_reset_query_always = 1'] : []),
    ];
    writeFileSync(file, lines.join('\n'));
    const bouncer = serverProcess(findProgram('pgbouncer'), [file], {
      ...unprivileged(),
      ready: /process up/,
    });
    await bouncer.start();
    onTestFinished(() => bouncer.stop('SIGKILL'));
    const pooled = url.replace(hostOf(url), `127.0.0.1:${port}`);
    const nodes = await Promise.all([nodeOn(pooled), nodeOn(pooled)]);
    const noted = await noteSettings(url);
    const game = async (_, index) => {
      const { room, white, play } = await nodes[index % 2].chess();
      await play('f3', 'e5', 'g4', 'Qh4');
      // The second of these breaks a unique key, and so fails its transaction.
      const rooms = [];
      for (const _ of [1, 2]) rooms.push(await white.create('chess', {}, { id: 'twice' }));
      expect(rooms[1]).toBe(rooms[0]);
      return (await nodes[1 - (index % 2)].get(`/api/rooms/${room}`)).body.state.status;
    };
    expect(await Promise.all(Array.from({ length: 10 }, game))).toEqual(Array(10).fill('ended'));
    expect(await noted()).toEqual(SAFE_SETTINGS);
  });
});
