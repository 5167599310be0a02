import { join } from 'node:path';
import { root } from '../freshness.js';
import { freePort } from '../programs.js';
import { serverProcess, startDatabases } from './databases.js';
import { startProxy } from './proxy.js';

/** Throw-away databases, `count` built nodes that start all at once, and a proxy in front of them. */
export async function startCluster(count, { port, env = {}, nodeFlags = [] } = {}) {
  const databases = await startDatabases();
  const { databaseUrl, redisUrl } = databases.urls;
  const nodes = [];
  let proxy;
  async function stop() {
    await proxy?.stop();
    await Promise.all(nodes.map((node) => node.stop('SIGKILL')));
    await databases.stop();
  }
  try {
    while (nodes.length < count) {
      const nodePort = await freePort();
      const node = serverProcess(process.execPath, [...nodeFlags, join(root, 'dist/turnhall.js'), 'serve'], {
        env: { HOST: '127.0.0.1', PORT: nodePort, DATABASE_URL: databaseUrl, REDIS_URL: redisUrl, ...env },
        ready: /is open/,
      });
      nodes.push(Object.assign(node, { port: nodePort, url: `http://127.0.0.1:${nodePort}` }));
    }
    await Promise.all(nodes.map((node) => node.start()));
    proxy = await startProxy(
      nodes.map((node) => node.port),
      port,
    );
  } catch (error) {
    await stop();
    throw error;
  }
  return { ...databases, url: proxy.url, nodes, stop };
}
