import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SqliteConnection } from '@turnhall/server/storage/sqlite/connection';
import { expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { SHORT_LIVED, startServerProcess, TURNHALL } from '../support/server-process.ts';

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'turnhall-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function run(args, env = {}) {
  const settings = { HOST: '127.0.0.1', PORT: '0', DATA_DIR: scratch(), ...env };
  return spawnSync(process.execPath, [...SHORT_LIVED, TURNHALL, ...args], {
    env: settings,
    encoding: 'utf8',
    timeout: 60_000,
  });
}

function expectOneSentence({ status, stderr }, pattern) {
  expect(stderr).toMatch(pattern);
  expect(stderr).toMatch(/^[^\n]+\.\n$/);
  expect(status).toBe(1);
}

test('--version and --help answer', () => {
  expect(run(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(run(['--help']).stdout).toContain('serve');
  expect(run(['serve', '--help']).stdout).toMatch(/--data-dir +DATA_DIR/);
});

test.each([
  [['dance'], {}, /no command "dance"/],
  [['serve', '--prot', '1'], {}, /--prot/],
  [['serve', '--port', '70000'], {}, /--port must be a number from 0 to 65535/],
  [['serve'], { PORT: 'eighty' }, /PORT must be a number/],
  [['serve'], { LOG_LEVEL: 'loud' }, /LOG_LEVEL must be/],
  [['serve'], { PUBLIC_URL: 'example.org' }, /PUBLIC_URL must be an http/],
  [['serve'], { RATE_LIMITS: 'maybe' }, /RATE_LIMITS must be on or off/],
])('%j with %j gets one clear sentence', (args, env, pattern) => {
  expectOneSentence(run(args, env), pattern);
});

test('a data folder that cannot be written gets one clear sentence', () => {
  const file = join(scratch(), 'file');
  writeFileSync(file, '');
  expectOneSentence(run(['serve', '--data-dir', join(file, 'data')]), /data folder .* cannot be written/);
});

test('a port or a data folder that is in use gets one clear sentence', async () => {
  const server = await startServerProcess();
  onTestFinished(server.stop);
  expectOneSentence(run(['serve'], { PORT: String(server.port) }), /Port \d+ is already in use/);
  expectOneSentence(run(['serve'], { DATA_DIR: server.dataDir }), /Another Turnhall is using/);
  expect(JSON.parse(server.output.split('\n')[0])).toMatchObject({ msg: 'Listening', url: server.url });
});

test.each([
  [
    'newer',
    (file) => new SqliteConnection(file).exec('create table schema_version as select 999 as version').close(),
    /999/,
  ],
  [
    'foreign',
    (file) => new SqliteConnection(file).exec('create table recipes (name)').close(),
    /not a Turnhall/,
  ],
  ['damaged', (file) => writeFileSync(file, 'not a database '.repeat(500)), /cannot be opened/],
])('a %s database is refused untouched', (_, write, pattern) => {
  const folder = scratch();
  const file = join(folder, 'turnhall.sqlite');
  write(file);
  const before = readFileSync(file);
  expectOneSentence(run(['serve'], { DATA_DIR: folder }), pattern);
  expect(readFileSync(file).equals(before)).toBe(true);
});
