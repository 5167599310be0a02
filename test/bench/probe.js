// Loaded into every measured server, to report what the process has used.
process.on('message', (ask) => {
  if (ask === 'memory') globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { heapUsed, rss } = process.memoryUsage();
  process.send({ cpuUs: user + system, heapUsed, rss });
});
process.channel?.unref();
