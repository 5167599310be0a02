// The page with hot reload, in front of a server that is rebuilt and restarted when its source changes.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';
import { root } from './freshness.js';

const pagePort = Number(process.env.PORT || 3000);
const apiPort = pagePort + 1;
process.env.TURNHALL_API = `http://127.0.0.1:${apiPort}`;

let server;
async function stopServer() {
  if (server?.exitCode === null && server.kill()) await once(server, 'exit');
}

async function restartServer() {
  await stopServer();
  if (spawnSync(process.execPath, [join(root, 'scripts/build.js'), '--server'], { stdio: 'inherit' }).status)
    return;
  const flags = ['--host', '127.0.0.1', '--port', String(apiPort), '--allowed-origins', '*'];
  server = spawn(process.execPath, [join(root, 'dist/turnhall.js'), 'serve', ...flags], { stdio: 'inherit' });
}

let restarting = restartServer();
let quiet;
for (const folder of ['server/src', 'shared/src']) {
  watch(join(root, folder), { recursive: true }, () => {
    clearTimeout(quiet);
    quiet = setTimeout(() => {
      restarting = restarting.then(restartServer);
    }, 100);
  });
}

const page = await createServer({
  configFile: join(root, 'client/vite.config.ts'),
  server: { port: pagePort },
});
await page.listen();
page.printUrls();

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.prependListener(signal, async () => {
    await stopServer();
    process.exit(0);
  });
}
