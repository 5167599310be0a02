// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work on a fresh clone.
import { spawnSync } from 'node:child_process';
import { isFresh, packagesDigest, root, sourcesDigest } from './freshness.js';

function run(commandLine) {
  // Through a shell, because npm is a batch file on Windows.
  const { status } = spawnSync(commandLine, { cwd: root, stdio: 'inherit', shell: true });
  if (status === 0) return;
  console.error(`"${commandLine}" failed; the cause is above.`);
  process.exit(status ?? 1);
}

if (!isFresh('install', packagesDigest())) {
  console.log('Installing packages. This happens once.');
  // The build tools are development packages, which NODE_ENV=production would leave out.
  run('npm ci --include=dev --no-audit');
}
if (!isFresh('build', sourcesDigest())) {
  console.log('Building.');
  run('node scripts/build.js');
}
