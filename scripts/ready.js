// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work on a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { isBuilt, isInstalled, LOCK_FILE, markInstalled, root } from './freshness.js';

// The build tools are development packages, which NODE_ENV=production would leave out, and their binaries are
// optional ones. No package needs its install script. `npm pack --dry-run` passes its flag on to this install.
const FLAGS = '--include=dev --include=optional --ignore-scripts --no-audit --no-dry-run';

function run(commandLine) {
  // Through a shell, because npm is a batch file on Windows.
  const { status } = spawnSync(commandLine, { cwd: root, stdio: 'inherit', shell: true });
  if (status === 0) return;
  console.error(`"${commandLine}" failed; the cause is above.`);
  process.exit(status ?? 1);
}

// npm never puts the lock file into a package, so the sources that turnhall.js builds come without it.
const isLocked = existsSync(LOCK_FILE);
const mustInstall = !isLocked || !isInstalled();

if (mustInstall) {
  console.log('Installing packages. This happens once.');
  run(`npm ${isLocked ? 'ci' : 'install --package-lock'} ${FLAGS}`);
}
if (mustInstall || !isBuilt()) {
  console.log('Building.');
  run('node scripts/build.js');
}
if (mustInstall) markInstalled();
