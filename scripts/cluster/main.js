// npm run cluster: two nodes behind a proxy, on databases that are thrown away at the end.
import { startCluster } from './cluster.js';

const starting = startCluster(2, { port: Number(process.env.PORT || 3000) });
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, async () => {
    await (await starting).stop();
    process.exit(0);
  });
}
try {
  const { url, nodes } = await starting;
  console.log(`Two nodes are open behind ${url}. Ctrl-C stops everything and deletes the data.`);
  for (const node of nodes)
    console.log(`  ${node.url} is process ${node.child.pid}; kill it in mid-game, and play goes on.`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
