import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** Longer than a client's first attempt lasts. */
const SLOW_MS = 6000;
const WEBSOCKET_GUID = '258EAFA5-E914-47DA-95CA-C5AB0DC85B11';

/** What each proxy does with a WebSocket's request. `pass` connects it to the server, and returns that side. */
const UPGRADES = {
  'leaves the upgrade unanswered': () => {},
  'closes after the upgrade': ({ client, request }) => {
    const [, key] = /^sec-websocket-key: (\S+)/im.exec(request);
    const accept = createHash('sha1')
      .update(key + WEBSOCKET_GUID)
      .digest('base64');
    client.end(
      `HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`,
    );
  },
  'cuts a WebSocket once it is in use': ({ client, pass }) => {
    // A probe gets through. socket.io's greeting, or its answer to a request, does not.
    pass().prependListener(
      'data',
      (data) => /40\{|43\d+\[/.test(data.toString('latin1')) && client.destroy(),
    );
  },
  'takes over 5 s to connect': ({ pass }) => pass(),
};

export const PROXY_HABITS = Object.keys(UPGRADES);

/** A proxy on 127.0.0.1 in front of the server on `port`, with one of `PROXY_HABITS`. Returns its address. */
export async function startAwkwardProxy(port, habit) {
  const sockets = new Set();
  const track = (socket) => {
    sockets.add(socket);
    return socket.on('error', () => {}).on('close', () => sockets.delete(socket));
  };
  const proxy = createServer((client) => {
    let server;
    const pass = (data) => {
      if (!server) {
        server = track(connect(port, '127.0.0.1'));
        server.on('error', () => client.destroy()).pipe(client);
        client.on('close', () => server.destroy());
      }
      server.write(data);
      return server;
    };
    track(client).on('data', (data) => {
      const request = data.toString('latin1');
      const isHandshake = /^GET \/socket\.io\/(?!\S*sid=)/.test(request);
      const handle = () => {
        if (client.destroyed) return;
        if (/^upgrade: websocket/im.test(request))
          UPGRADES[habit]({ client, request, pass: () => pass(data) });
        else pass(data);
      };
      if (isHandshake && habit === 'takes over 5 s to connect') setTimeout(handle, SLOW_MS);
      else handle();
    });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    proxy.close();
  });
  return `http://127.0.0.1:${proxy.address().port}`;
}
