#!/usr/bin/env node
// The `turnhall` command. An install from git with --ignore-scripts skips `prepare` and so has no build. The
// package therefore holds its sources too, and is built here on its first run.
import { spawnSync } from 'node:child_process';
import { accessSync, constants, cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { LOCK_FILE, root } from './freshness.js';

const dist = join(root, 'dist');
const hasBuild = () => existsSync(join(dist, 'turnhall.js'));

function makeReady(folder) {
  // All of its output goes to stderr, which leaves stdout to the command.
  const { status } = spawnSync(process.execPath, [join(folder, 'scripts/ready.js')], {
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) throw new Error('Turnhall could not be built; mend the cause above, and run it again.');
}

/** In a copy, because the tools treat files under node_modules differently, and are of no use afterwards. */
function buildPackage() {
  try {
    accessSync(root, constants.W_OK);
  } catch {
    throw new Error(
      `Turnhall is not built yet; run "turnhall --version" once as a user who can write to ${root}.`,
    );
  }
  console.error('Turnhall was installed without its build, and makes it now.');
  const copy = mkdtempSync(join(tmpdir(), 'turnhall-build-'));
  try {
    cpSync(root, copy, { recursive: true, filter: (path) => basename(path) !== 'node_modules' });
    makeReady(copy);
    // By a rename, so that the build is there whole or not at all. Another first run may have finished earlier.
    const arriving = `${dist}-${process.pid}`;
    cpSync(join(copy, 'dist'), arriving, { recursive: true });
    if (hasBuild()) rmSync(arriving, { recursive: true });
    else renameSync(arriving, dist);
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

if (!hasBuild()) {
  try {
    if (existsSync(LOCK_FILE)) makeReady(root);
    else buildPackage();
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
}
await import('../dist/turnhall.js');
