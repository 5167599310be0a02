// Finds the machine's own servers, and ports to run them on.
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** On the `PATH`, or where Debian keeps what is not on it. */
export function findProgram(name) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort((a, b) => b - a) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
    '/usr/sbin',
    '/usr/games',
  ];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** Below the ports that a system hands out by itself, so nothing takes one while its server starts or restarts. */
const PORTS = { first: 11_000, count: 21_000 };
/** Each process counts on from a place of its own, so that two hardly ever ask for the same one. */
let cursor = randomInt(PORTS.count);

export async function freePort() {
  for (;;) {
    const port = PORTS.first + (cursor++ % PORTS.count);
    const server = createServer().listen(port, '127.0.0.1');
    try {
      await once(server, 'listening');
      await once(server.close(), 'close');
      return port;
    } catch (error) {
      if (error.code !== 'EADDRINUSE') throw error;
    }
  }
}
