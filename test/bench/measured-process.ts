import { spawn } from 'node:child_process';
import { once } from 'node:events';

export const PROBED = ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href];

/** What probe.js reports of a process that was started with `PROBED`; `memory` collects garbage first. */
export async function usageOf(child, what = 'cpu') {
  child.send(what);
  const [usage] = await once(child, 'message');
  return usage;
}

/** The CPU microseconds, of all its threads, and the bytes both ways that a server spends on each of `count` things. */
export async function costOf({ child }, count, task) {
  const before = await usageOf(child);
  await task();
  const after = await usageOf(child);
  return { cpuUs: (after.cpuBeforeUs - before.cpuUs) / count, bytes: (after.bytes - before.bytes) / count };
}

/** Runs a server script that prints its port once it listens on 127.0.0.1. */
export async function startScript(script, args = []) {
  const child = spawn(process.execPath, [...PROBED, script, ...args], {
    env: { PATH: process.env.PATH, NODE_ENV: 'production' },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const port = await new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => {
      const found = /port (\d+)/.exec(text);
      if (found) resolve(Number(found[1]));
    });
    child.on('exit', () => reject(new Error(`${script} did not start.`)));
  });
  return {
    child,
    url: `http://127.0.0.1:${port}`,
    async stop() {
      child.kill('SIGKILL');
      await once(child, 'exit');
    },
  };
}
