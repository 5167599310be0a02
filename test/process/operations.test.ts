import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SqliteConnection } from '@turnhall/server/storage/sqlite/connection';
import { prepareSqlite } from '@turnhall/server/storage/sqlite/open';
import { expect, onTestFinished, test } from 'vitest';
import { busyGames } from '../support/busy-games.ts';
import { describeWith } from '../support/programs.ts';
import { startServerProcess } from '../support/server-process.ts';
import { slowDisk } from '../support/slow-disk.ts';
import { refusal } from '../support/stage.ts';
import { storeClub } from '../support/stored-club.ts';
import { register, Visitor } from '../support/visitor.ts';
import { newHome, runTurnhall } from '../terminal/terminal.ts';

async function run(...args) {
  const terminal = runTurnhall(args);
  return `${await terminal.exited} ${terminal.output}`;
}

test('a backup of a busy server restores, with every move that was acknowledged before it', async () => {
  const server = await startServerProcess();
  onTestFinished(server.stop);
  const expectClubOn = await storeClub(server);
  const games = await busyGames(server.url, 5, undefined, () => sleep(25));
  await expect.poll(games.mark(10)).toBe(true);
  const before = [...games.acknowledged];
  const file = join(newHome(), 'backup.sqlite');
  const where = ['--data-dir', server.dataDir];
  expect(await run('backup', file, ...where)).toMatch(/^0 .*checked copy/);
  expect(await run('backup', file, ...where)).toMatch(/^1 .*exists already/);
  expect(await run('restore', file, ...where, '--force')).toMatch(/^1 Another Turnhall is using/);
  await games.stop();
  await server.kill();
  expect(await run('restore', file, ...where)).toMatch(/^1 .*holds a database already/);
  expect(await run('restore', file, ...where, '--force')).toMatch(/^0 Restored.*replaced-/);
  await server.restart();
  for (const { room, v } of new Map(before.map((move) => [move.room, move])).values()) {
    expect((await (await fetch(`${server.url}/api/rooms/${room}`)).json()).v).toBeGreaterThanOrEqual(v);
  }
  await expectClubOn(server);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test('a database with a damaged page is neither served nor restored, and stays as it was', async () => {
  const server = await startServerProcess();
  onTestFinished(server.stop);
  await server.kill('SIGTERM');
  const file = join(server.dataDir, 'turnhall.sqlite');
  const db = new SqliteConnection(file);
  const [page] = db.peek("select rootpage from sqlite_schema where name = 'log'");
  const [size] = db.peek('select * from pragma_page_size');
  db.close();
  const damaged = readFileSync(file).fill(0x55, (page - 1) * size, page * size);
  writeFileSync(file, damaged);
  await expect(server.restart()).rejects.toThrow(/cannot be opened .*left untouched/);
  expect(await run('restore', file, '--data-dir', newHome())).toMatch(
    /^1 Nothing was restored: .*(damaged|malformed)/,
  );
  expect(readFileSync(file).equals(damaged)).toBe(true);
});

/** A server that was killed with a room in its write-ahead log alone, and an earlier backup without it. */
async function killedAfterBackup() {
  const server = await startServerProcess();
  onTestFinished(server.stop);
  const backup = join(newHome(), 'backup.sqlite');
  await run('backup', backup, '--data-dir', server.dataDir);
  const ada = await new Visitor(server.url, await register(server.url, 'Ada')).connected();
  const room = await ada.create('chess');
  await server.kill();
  ada.close();
  return { server, backup, room };
}

test('the database that a restore moves aside is whole by itself, and can be restored in turn', async () => {
  const { server, backup, room } = await killedAfterBackup();
  const restore = (file) => run('restore', file, '--data-dir', server.dataDir, '--force');
  const [, aside] = /Rooms: 0\. The earlier database is now (\S+)\./.exec(await restore(backup));
  const elsewhere = join(newHome(), 'earlier.sqlite');
  copyFileSync(aside, elsewhere);
  expect(await restore(elsewhere)).toMatch(/^0 Restored\. Rooms: 1\./);
  await server.restart();
  expect((await fetch(`${server.url}/api/rooms/${room}`)).status).toBe(200);
});

test('a killed server’s database is restored with its write-ahead log, and stays as it was', async () => {
  const { server } = await killedAfterBackup();
  const file = join(server.dataDir, 'turnhall.sqlite');
  const before = readFileSync(file);
  expect(await run('restore', file, '--data-dir', newHome())).toMatch(/^0 Restored\. Rooms: 1\./);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('a closed terminal stops the server cleanly, and leaves the database whole in one file', async () => {
  const server = await startServerProcess();
  onTestFinished(server.stop);
  await register(server.url, 'Ada');
  expect(await server.kill('SIGHUP')).toBe(0);
  expect(readFileSync(join(server.dataDir, 'turnhall.sqlite'), 'latin1')).toContain('Ada');
});

test('the data folder and its files are private, and become so if they were not', async () => {
  const { server, backup } = await killedAfterBackup();
  const { dataDir } = server;
  const paths = () => [dataDir, ...readdirSync(dataDir).map((name) => join(dataDir, name))];
  const modes = () => paths().map((path) => (statSync(path).mode & 0o777).toString(8));
  expect(modes()).toEqual(['700', '600', '600', '600', '600']);
  for (const path of paths()) chmodSync(path, path === dataDir ? 0o755 : 0o644);
  await server.restart();
  expect(modes()).toEqual(['700', '600', '600', '600', '600']);
  await server.kill();
  chmodSync(backup, 0o644);
  await run('restore', backup, '--data-dir', dataDir, '--force');
  expect(new Set(modes().slice(1))).toEqual(new Set(['600']));
});

test('a folder that holds other things keeps its own mode', async () => {
  const { backup } = await killedAfterBackup();
  const home = newHome();
  chmodSync(home, 0o755);
  writeFileSync(join(home, 'notes.txt'), '', { mode: 0o644 });
  await run('restore', backup, '--data-dir', home);
  const modeOf = (name) => (statSync(join(home, name)).mode & 0o777).toString(8);
  expect(['.', 'notes.txt', 'turnhall.sqlite'].map(modeOf)).toEqual(['755', '644', '600']);
});

test('every commit is flushed all the way to the disk', async () => {
  const { db, lock } = await prepareSqlite(newHome());
  const settings = ['journal_mode', 'synchronous', 'fullfsync'].map(
    (name) => db.prepare(`pragma ${name}`).all([])[0][name],
  );
  db.close();
  lock.close();
  expect(settings).toEqual(['wal', 2, 1]);
});

test('the metrics have the usual ones of a process', async () => {
  const server = await startServerProcess();
  onTestFinished(server.stop);
  const text = await (await fetch(`${server.url}/metrics`)).text();
  for (const name of [
    'process_cpu_seconds_total',
    'process_start_time_seconds',
    'process_resident_memory_bytes',
  ])
    expect(text).toMatch(new RegExp(`^${name} \\d`, 'm'));
});

describeWith(['prlimit'], 'a disk that takes no more', () => {
  test('gives unavailable, broadcasts nothing unsaved, and play goes on when it clears', async () => {
    const server = await startServerProcess();
    onTestFinished(server.stop);
    const ada = await new Visitor(server.url, await register(server.url, 'Ada')).connected();
    onTestFinished(() => ada.close());
    const room = await ada.create('chess');
    await ada.join(room);
    const limitFiles = (size) =>
      execFileSync('prlimit', ['--pid', String(server.child.pid), `--fsize=${size}:`]);
    const ready = async () => (await fetch(`${server.url}/readyz`)).status;
    limitFiles(0);
    const sit = { type: 'sit', seat: 'white' };
    expect(await ada.send(room, sit, 'sit')).toMatchObject(refusal('unavailable'));
    expect(await ada.ask('room:create', { game: 'chess' })).toMatchObject(refusal('unavailable'));
    expect((await register(server.url, 'Bo')).error.code).toBe('unavailable');
    await expect.poll(ready).toBe(503);
    expect((await ada.state(room)).seats.white.player).toBeUndefined();
    limitFiles('unlimited');
    expect(await ada.send(room, sit, 'sit')).toEqual({ ok: true, v: 1 });
    await expect.poll(ready).toBe(200);
  });
});

describeWith(['gcc'], 'a flush that takes long', () => {
  test('holds up no read, and nobody hears of the change before it ends', async () => {
    const home = newHome();
    const gate = join(home, 'gate');
    const server = await startServerProcess({ env: { ...slowDisk(home), FLUSH_GATE: gate } });
    onTestFinished(server.stop);
    const ada = await new Visitor(server.url, await register(server.url, 'Ada')).connected();
    onTestFinished(() => ada.close());
    const [room, other] = [await ada.create('chess'), await ada.create('chess')];
    for (const each of [room, other]) await ada.join(each);
    writeFileSync(gate, '');
    const answers = [];
    const sitting = ada.send(room, { type: 'sit', seat: 'white' }).then((answer) => answers.push(answer));
    for (let times = 0; times < 20; times++) {
      expect(await ada.ask('room:version', { room: other })).toMatchObject({ v: 0 });
      expect((await fetch(`${server.url}/api/rooms`)).status).toBe(200);
    }
    expect([answers, ada.all('room:update')]).toEqual([[], []]);
    rmSync(gate);
    await sitting;
    expect(answers).toEqual([{ ok: true, v: 1 }]);
  });
});
