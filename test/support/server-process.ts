import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freePort } from '../../scripts/programs.js';

export const TURNHALL = fileURLToPath(new URL('../../dist/turnhall.js', import.meta.url));

/** A test's process seldom lives long enough to gain from the compiler's costliest work. */
export const SHORT_LIVED = [
  '--no-turbo-inlining',
  // Ten times as long as usual before a function is optimised, in the words of each version of V8.
  process.version.startsWith('v20.') ? '--interrupt-budget=700000' : '--invocation-count-for-turbofan=30000',
];

/** Runs the built `turnhall serve` on a free port of 127.0.0.1, with a data folder of its own. */
export async function startServerProcess({ env = {}, nodeFlags = [], command = TURNHALL } = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), 'turnhall-'));
  const server = {
    url: '',
    port: await freePort(),
    dataDir,
    child: undefined,
    /** Everything that it has printed, through every restart. */
    output: '',
    /** Ends the process and keeps its data. Returns its exit code. */
    async kill(signal = 'SIGKILL') {
      const { child } = server;
      if (child.exitCode === null && child.signalCode === null) {
        child.kill(signal);
        await once(child, 'exit');
      }
      return child.exitCode;
    },
    /** Starts it again on the same port and data, first stopping it if it is running. */
    async restart() {
      await server.kill('SIGTERM');
      await launch();
    },
    async stop() {
      await server.kill();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };

  function launch() {
    const flags = ['--host', '127.0.0.1', '--port', String(server.port), '--data-dir', dataDir];
    const inherited = process.execArgv.filter((flag) => SHORT_LIVED.includes(flag));
    const child = spawn(process.execPath, [...inherited, ...nodeFlags, command, 'serve', ...flags], {
      env: { PATH: process.env.PATH, RATE_LIMITS: 'off', ...env },
      stdio: ['ignore', 'pipe', 'pipe', ...(nodeFlags.length > 0 ? ['ipc'] : [])],
    });
    server.child = child;
    const start = server.output.length;
    return new Promise((resolve, reject) => {
      const collect = (chunk) => {
        server.output += chunk;
        const address = /On this machine: +(http:\S+)\n/.exec(server.output.slice(start, start + 10_000));
        if (!address) return;
        server.url = address[1];
        resolve();
      };
      child.stdout.on('data', collect);
      child.stderr.on('data', collect);
      child.on('close', () => reject(new Error(`The server did not start:\n${server.output}`)));
    });
  }

  await launch().catch(async (error) => {
    await server.stop();
    throw error;
  });
  return server;
}
