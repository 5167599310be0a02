import { spawn } from 'node:child_process';
import { once } from 'node:events';

export const PROBED = ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href];

/** `{cpuUs, heapUsed, rss}` of a process that was started with `PROBED`; `memory` collects garbage first. */
export async function usageOf(child, what = 'cpu') {
  child.send(what);
  const [usage] = await once(child, 'message');
  return usage;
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
