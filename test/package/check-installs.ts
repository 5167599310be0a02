// `npm run check:installs`: gets the last commit in each way that a user might, with several versions of Node and
// npm and no compiler, and has two browsers play a game on each. It needs Chromium, git and micromamba, which
// fetches Node from conda-forge. `npm run check:installs -- WORD` runs the checks whose titles hold that word.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { root } from '../../scripts/freshness.js';
import { findProgram } from '../../scripts/programs.js';
import { launchChromium } from '../browser/chromium.ts';
import { playOut, startGame } from '../browser/steps.ts';

const PATIENCE_MS = 10 * 60_000;
const LISTEN = ['--host', '127.0.0.1', '--port', '0'];
const GIT_URL = `git+${pathToFileURL(root)}`;

const scratch = mkdtempSync(join(tmpdir(), 'turnhall-installs-'));
const newFolder = (prefix) => mkdtempSync(join(scratch, prefix));

function run(env, cwd, program, ...args) {
  return execFileSync(program, args, { cwd, env, stdio: 'pipe', timeout: PATIENCE_MS }).toString().trim();
}

/** An environment whose PATH holds this Node and npm, a shell and git, and nothing else. */
function fetchToolchain({ node, npm }) {
  const folder = newFolder('toolchain-');
  const onHost = (...command) => run(process.env, folder, ...command);
  onHost('micromamba', 'create', '-y', '-p', join(folder, 'node'), '-c', 'conda-forge', node);
  onHost('npm', 'install', '--prefix', folder, '--no-audit', npm);
  const bin = join(folder, 'bin');
  mkdirSync(bin);
  symlinkSync(join(folder, 'node/bin/node'), join(bin, 'node'));
  for (const name of ['npm', 'npx']) symlinkSync(join(folder, 'node_modules/.bin', name), join(bin, name));
  // `git submodule` is a shell script, which needs the last three.
  for (const name of ['sh', 'git', 'sed', 'basename', 'uname'])
    symlinkSync(findProgram(name), join(bin, name));
  return {
    // Not what `npm run` set for this script, but the machine's own settings for reaching its registry.
    ...Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !/^(npm_|NODE$|INIT_CWD$)/.test(name)),
    ),
    npm_config_globalconfig: onHost('npm', 'config', 'get', 'globalconfig'),
    PATH: bin,
  };
}

/** Starts a command in a process group of its own, so that `kill` also ends the server under an `npm start`. */
function launch(env, cwd, program, ...args) {
  const child = spawn(program, args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'], detached: true });
  const closed = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  return {
    async until(look) {
      for (const end = Date.now() + PATIENCE_MS; isRunning() && Date.now() < end; await sleep(20)) {
        const found = look(output);
        if (found) return found;
      }
      throw new Error(`${program} ${args.join(' ')} did not get there:\n${output}`);
    },
    async kill() {
      if (isRunning()) process.kill(-child.pid, 'SIGKILL');
      await closed;
    },
  };
}

/** Has two browsers play to checkmate on the server that a command starts. Returns the seconds until it served. */
async function playOn(...command) {
  const began = Date.now();
  const server = launch(...command, ...LISTEN);
  const browsers = [];
  try {
    const baseURL = await server.until((output) => /On this machine: +(\S+)\n/.exec(output)?.[1]);
    const seconds = (Date.now() - began) / 1000;
    while (browsers.length < 2) browsers.push(await launchChromium());
    const pages = await Promise.all(browsers.map((browser) => browser.newPage({ baseURL, locale: 'en-GB' })));
    const table = await startGame(...pages);
    await playOut(table, 'f2f3 e7e5 g2g4 d8h4');
    await table.black.getByRole('heading', { name: 'You win!' }).waitFor();
    await table.white.getByRole('heading', { name: 'Black wins' }).waitFor();
    return seconds;
  } finally {
    await Promise.all([server.kill(), ...browsers.map((browser) => browser.close())]);
  }
}

function clone(env) {
  const folder = newFolder('clone-');
  run(env, folder, 'git', 'clone', root, '.');
  return folder;
}

const startClone = (env, folder = clone(env)) => playOn(env, folder, 'npm', 'start', '--');

/** The first start is killed while it installs, and after the second the SQLite driver loses its binaries. */
async function startBrokenClone(env) {
  const folder = clone(env);
  const driver = join(folder, 'node_modules/@photostructure/sqlite');
  const first = launch(env, folder, 'npm', 'start', '--', ...LISTEN);
  await first.until(() => existsSync(driver)).finally(first.kill);
  await startClone(env, folder);
  rmSync(join(driver, 'prebuilds'), { recursive: true });
  return startClone(env, folder);
}

/** It must serve, and a program that imports its exports must type-check and run. */
async function install(env, ...args) {
  // Under a dot-folder, where npx puts it.
  const project = newFolder('.project-');
  writeFileSync(join(project, 'package.json'), '{"type": "module"}');
  run(env, project, 'npm', 'install', '--no-audit', ...args);
  const seconds = await playOn(env, project, 'npx', '--no', 'turnhall', 'serve');
  cpSync(new URL('consumer', import.meta.url), project, { recursive: true });
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  for (const command of [[tsc, '-p', 'tsconfig.bundler.json'], [tsc], ['program.js']])
    run(env, project, 'node', ...command);
  return seconds;
}

const tarballs = new Map();

/** From a fresh clone, once for each toolchain. */
function pack(env) {
  if (!tarballs.has(env)) {
    const folder = clone(env);
    tarballs.set(env, join(folder, run(env, folder, 'npm', 'pack').split('\n').at(-1)));
  }
  return tarballs.get(env);
}

const WAYS = {
  'a fresh clone': (env) => startClone(env),
  'a broken clone': startBrokenClone,
  'a tarball': (env) => install(env, pack(env)),
  'a tarball, with --ignore-scripts': (env) => install(env, '--ignore-scripts', pack(env)),
  'a git URL': (env) => install(env, '--allow-git=root', GIT_URL),
  'a git URL, with --ignore-scripts': (env) => install(env, '--allow-git=root', '--ignore-scripts', GIT_URL),
};

const TOOLCHAINS = [
  { node: 'nodejs=20', npm: 'npm@11', ways: Object.keys(WAYS).filter((way) => way !== 'a broken clone') },
  { node: 'nodejs=24', npm: 'npm@12', ways: Object.keys(WAYS) },
  // The newest of each.
  { node: 'nodejs', npm: 'npm@latest', ways: ['a fresh clone', 'a tarball'] },
];

const wanted = process.argv.slice(2).join(' ');
let checks = 0;
try {
  for (const toolchain of TOOLCHAINS) {
    const ways = toolchain.ways.filter((way) => `${toolchain.npm} ${way}`.includes(wanted));
    if (ways.length === 0) continue;
    const env = fetchToolchain(toolchain);
    const [node, npm] = ['node', 'npm'].map((program) => run(env, scratch, program, '--version'));
    for (const way of ways) {
      process.stdout.write(`Node ${node}, npm ${npm}, ${way}: `);
      const seconds = await WAYS[way](env);
      console.log(`served ${seconds.toFixed(1)} s after its start, and a game was played.`);
      checks += 1;
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
if (checks === 0) throw new Error(`No check has "${wanted}" in its title.`);
