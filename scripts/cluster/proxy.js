import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Hands each connection to the next node in turn, with no stickiness, and skips one that is not listening. */
export async function startProxy(nodePorts, port = 0) {
  const open = new Set();
  let turn = 0;

  function forward(client, triesLeft) {
    const node = connect({ port: nodePorts[turn++ % nodePorts.length], host: '127.0.0.1', noDelay: true });
    let isConnected = false;
    node.on('connect', () => {
      isConnected = true;
      client.pipe(node).pipe(client);
    });
    node.on('error', () =>
      isConnected || triesLeft === 0 ? client.destroy() : forward(client, triesLeft - 1),
    );
    client.on('close', () => node.destroy());
  }

  const server = createServer({ noDelay: true }, (client) => {
    open.add(client);
    client.on('close', () => open.delete(client)).on('error', () => {});
    forward(client, nodePorts.length);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    stop() {
      for (const client of open) client.destroy();
      return once(server.close(), 'close');
    },
  };
}
