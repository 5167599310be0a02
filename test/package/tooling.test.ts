import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { findChromium } from '../browser/chromium.ts';
import { startServerProcess } from '../support/server-process.ts';
import { ROOT } from './installation.ts';

function newFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'turnhall-tooling-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

function runNode(args, cwd, env) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, env, timeout: 120_000 });
  return { status, output: `${stdout}${stderr}` };
}

const runVitest = (cwd, env, ...args) =>
  runNode([join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run', ...args], cwd, { NO_COLOR: '1', ...env });

test("the image's health check asks the server on PORT", async () => {
  const dockerfile = readFileSync(join(ROOT, 'Dockerfile'), 'utf8');
  const [, ...args] = JSON.parse(/^HEALTHCHECK .*?CMD (.*)$/m.exec(dockerfile)[1]);
  const server = await startServerProcess();
  onTestFinished(server.stop);
  const check = () => runNode(args, ROOT, { PORT: String(server.port) }).status;
  expect(check()).toBe(0);
  await server.kill();
  expect(check()).toBe(1);
});

describe('a run under CI', () => {
  /** A project with the real reporter, one test that passes, and one skipped in a suite of this title. */
  function runSkipping(title, filesBeside) {
    const folder = newFolder({
      ...filesBeside,
      'clone/vitest.config.js':
        "export default { test: { reporters: ['./test/support/count-reporter.ts'] } };",
      'clone/some.test.js': `import { describe, test } from 'vitest';
        test('runs', () => {});
        describe.skip('${title}', () => test('is read', () => {}));`,
    });
    for (const path of ['test/support/count-reporter.ts', 'test/support/public-data.ts'])
      cpSync(join(ROOT, path), join(folder, 'clone', path));
    symlinkSync(join(ROOT, 'node_modules'), join(folder, 'clone/node_modules'), 'junction');
    return runVitest(join(folder, 'clone'), { CI: 'true' });
  }

  test('passes without the public files, and says what it skipped', () => {
    const { status, output } = runSkipping('the public PGN files');
    expect(output).toContain('Skipped for want of its files: the public PGN files > is read');
    expect(output).toContain('1 passed, 0 failed, 1 skipped');
    expect(status).toBe(0);
  });

  test.each([
    ['any other suite', 'the clocks', {}],
    ['public files that are there', 'the public PGN files', { 'shared/data/pgn/one.pgn': '' }],
  ])('fails if it skips %s', (_, title, filesBeside) => {
    const { status, output } = runSkipping(title, filesBeside);
    expect(output).toContain(`and not:\n${title} > is read`);
    expect(status).toBe(1);
  });
});

test.each([[[]], [['-t', '.']]])(
  'without Redis, the tests on PostgreSQL count as skipped (flags: %j)',
  (flags) => {
    const { status, output } = runVitest(ROOT, { PATH: newFolder() }, 'test/cluster/failures', ...flags);
    expect(output).toContain('SKIPPED every test on PostgreSQL and Redis');
    // Each that was collected, and not only the one that lacks its browser too.
    expect(output).toMatch(/Tests +(\d+) skipped \(\1\).*^0 passed, 0 failed, \1 skipped$/ms);
    expect(status).toBe(0);
  },
);

describe('the browser for tests', () => {
  function findWith(env) {
    onTestFinished(() => void vi.unstubAllEnvs());
    const empty = { CHROME_PATH: '', PATH: '', LOCALAPPDATA: '', PROGRAMFILES: '', 'PROGRAMFILES(X86)': '' };
    for (const [name, value] of Object.entries({ ...empty, ...env })) vi.stubEnv(name, value);
    return findChromium();
  }

  test.each([
    ['PATH', 'google-chrome'],
    ['HOME', 'Applications/Google Chrome.app/Contents/MacOS/Google Chrome'],
    ['HOME', 'Applications/Chromium.app/Contents/MacOS/Chromium'],
    ['PROGRAMFILES', 'Google/Chrome/Application/chrome.exe'],
    ['PROGRAMFILES(X86)', 'Google/Chrome/Application/chrome.exe'],
    ['LOCALAPPDATA', 'Chromium/Application/chrome.exe'],
  ])('is found under %s as %s', (variable, path) => {
    const folder = newFolder({ [path]: '' });
    expect(findWith({ [variable]: folder, USERPROFILE: folder })).toBe(join(folder, path));
  });

  test('is the one that CHROME_PATH names, which must exist', () => {
    const folder = newFolder({ chromium: '', mine: '' });
    expect(findWith({ PATH: folder, CHROME_PATH: join(folder, 'mine') })).toBe(join(folder, 'mine'));
    expect(() => findWith({ PATH: folder, CHROME_PATH: join(folder, 'typo') })).toThrow('no such file');
  });
});
