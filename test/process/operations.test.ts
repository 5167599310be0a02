import { execFileSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SqliteConnection } from '@turnhall/server/storage/sqlite-connection';
import { expect, onTestFinished, test } from 'vitest';
import { busyGames } from '../support/busy-games.ts';
import { describeWith } from '../support/programs.ts';
import { startServerProcess } from '../support/server-process.ts';
import { refusal } from '../support/stage.ts';
import { register, Visitor } from '../support/visitor.ts';
import { newHome, runTurnhall } from '../terminal/terminal.ts';

async function run(...args) {
  const terminal = runTurnhall(args);
  return `${await terminal.exited} ${terminal.output}`;
}

test('a backup of a busy server restores, with every move that was acknowledged before it', async () => {
  const server = await startServerProcess();
  onTestFinished(server.stop);
  const games = await busyGames(server.url, 5);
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
