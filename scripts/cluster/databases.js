// Throw-away PostgreSQL and Redis on 127.0.0.1, from the machine's own programs.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram, freePort } from '../programs.js';

export const PROGRAMS = ['initdb', 'postgres', 'redis-server'];

/** A server process that is ready once it has printed `ready`, and can be stopped and started again. */
export function serverProcess(program, args, { ready, signal = 'SIGTERM', ...options }) {
  const server = {
    child: undefined,
    start: () =>
      new Promise((resolve, reject) => {
        let output = '';
        // In a group of its own, so that Ctrl-C reaches only whoever stops things in the right order.
        server.child = spawn(program, args, {
          stdio: ['ignore', 'pipe', 'pipe'],
          detached: true,
          ...options,
        });
        for (const stream of [server.child.stdout, server.child.stderr]) {
          stream.on('data', (text) => {
            output = (output + text).slice(-4000);
            if (ready.test(output)) resolve();
          });
        }
        server.child
          .on('error', reject)
          .on('exit', () => reject(new Error(`${program} did not start:\n${output}`)));
      }),
    async stop(how = signal) {
      const { child } = server;
      if (child?.exitCode === null && child.signalCode === null && child.kill(how)) await once(child, 'exit');
    },
  };
  return server;
}

/** PostgreSQL refuses to run as root. */
export function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  return { uid, gid };
}

/** `settings` are PostgreSQL's, each as `name=value`. */
export async function startDatabases(settings = []) {
  const missing = PROGRAMS.filter((name) => !findProgram(name));
  if (missing.length > 0)
    throw new Error(`Install PostgreSQL and Redis 7 first: ${missing.join(' and ')} cannot be found.`);
  const folder = mkdtempSync(join(tmpdir(), 'turnhall-cluster-'));
  const user = unprivileged();
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: 'C' } };
  const [postgresPort, redisPort] = [await freePort(), await freePort()];
  const postgres = serverProcess(
    findProgram('postgres'),
    ['-D', 'data', '-h', '127.0.0.1', '-p', postgresPort, '-k', '', ...settings.map((each) => `--${each}`)],
    {
      ...options,
      ready: /ready to accept connections/,
      signal: 'SIGINT',
    },
  );
  const redis = serverProcess(
    findProgram('redis-server'),
    ['--bind', '127.0.0.1', '--port', redisPort, '--save', ''],
    {
      ...options,
      ready: /Ready to accept connections/,
    },
  );
  async function stop() {
    await Promise.all([postgres.stop(), redis.stop()]);
    rmSync(folder, { recursive: true, force: true });
  }
  try {
    execFileSync(
      findProgram('initdb'),
      ['-D', 'data', '-U', 'turnhall', '-A', 'trust', '-E', 'UTF8', '--no-sync'],
      options,
    );
    await Promise.all([postgres.start(), redis.start()]);
  } catch (error) {
    await stop();
    throw error;
  }
  const urls = {
    databaseUrl: `postgres://turnhall@127.0.0.1:${postgresPort}/postgres`,
    redisUrl: `redis://127.0.0.1:${redisPort}`,
  };
  return { postgres, redis, urls, folder, stop };
}
