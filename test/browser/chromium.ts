import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { findProgram } from '../../scripts/programs.js';

/** A name for the test's server that, unlike `localhost`, is no secure context. */
export const LAN_NAME = 'turnhall.test';

const ARGS = [
  '--no-sandbox',
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`,
];

const ON_THE_PATH = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const ON_MACOS = ['Chromium', 'Google Chrome'].map(
  (name) => `Applications/${name}.app/Contents/MacOS/${name}`,
);
const ON_WINDOWS = ['Chromium', 'Google/Chrome'].map((name) => `${name}/Application/chrome.exe`);

const under = (folders, paths) =>
  folders.filter(Boolean).flatMap((folder) => paths.map((path) => join(folder, path)));

/** The browser that `CHROME_PATH` names, or else a Chromium or Chrome where its installer puts it. */
export function findChromium() {
  const { env } = process;
  if (env.CHROME_PATH && !existsSync(env.CHROME_PATH))
    throw new Error(`CHROME_PATH is ${env.CHROME_PATH}, and there is no such file.`);
  return [
    env.CHROME_PATH,
    ...ON_THE_PATH.map((name) => findProgram(name)),
    ...under([env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']], ON_WINDOWS),
    ...under([homedir(), '/'], ON_MACOS),
  ].find((path) => path && existsSync(path));
}

export const chromiumPath = findChromium();

/** It has no windows to draw, and so opens a page in less than half the time. But it shows no notifications. */
const shellPath = process.env.CHROME_PATH ? undefined : findProgram('chromium-headless-shell');

/** For pages that nobody looks at, listens to or times. */
const UNWATCHED = [
  // With no memory for tiles it lays pages out and runs their frames as ever, but fills in no pixels.
  '--force-gpu-mem-available-mb=0',
  // Otherwise each page wakes a hundred times a second, to play silence.
  '--audio-buffer-size=8192',
  // Most of a page is gone before compiling it pays. What is really hot, such as the engine, is still optimised.
  '--js-flags=--no-maglev --invocation-count-for-turbofan=100000',
];

export const launchChromium = ({ isWhole = false, isWatched = true } = {}) =>
  chromium.launch({
    executablePath: (!isWhole && shellPath) || chromiumPath,
    args: isWatched ? ARGS : [...ARGS, ...UNWATCHED],
  });
