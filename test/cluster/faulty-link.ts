import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A TCP proxy in front of the database at `url`, to stand for a network that fails. */
export async function faultyLink(url) {
  const target = new URL(url);
  const pairs = new Set();
  const server = createServer((near) => {
    near.on('error', () => {});
    if (link.isCut) return near.destroy();
    const far = connect(Number(target.port), '127.0.0.1').on('error', () => {});
    const pair = { near, far, sent: '', isSilent: false };
    pairs.add(pair);
    near.on('data', (bytes) => {
      if (pair.sent.length < 10_000) pair.sent += bytes;
      if (pair.lagMs) setTimeout(() => far.write(bytes), pair.lagMs);
      else if (!pair.isSilent) far.write(bytes);
    });
    far.on('data', (bytes) => pair.isSilent || near.write(bytes));
    far.on('close', () => pair.isSilent || near.end());
    near.on('close', () => pairs.delete(pair) && far.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  const link = {
    host,
    url: url.replace(target.host, host),
    /** While it is set, new connections are refused. */
    isCut: false,
    /** The open connections, or those that `chosen` picks by what they have sent, pass nothing more. */
    silence(chosen = () => true) {
      for (const pair of pairs) pair.isSilent ||= chosen(pair.sent);
    },
    /** What the connections that `chosen` picks send from now on arrives this much later. */
    delay(chosen, lagMs) {
      for (const pair of pairs) if (chosen(pair.sent)) pair.lagMs = lagMs;
    },
    open: () => pairs.size,
    silent: () => [...pairs].filter(({ isSilent }) => isSilent).length,
    cut() {
      link.isCut = true;
      for (const { near } of pairs) near.destroy();
    },
  };
  onTestFinished(() => {
    link.cut();
    server.close();
  });
  return link;
}
