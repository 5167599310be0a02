import { once } from 'node:events';
import { createServer, request as httpRequest } from 'node:http';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';

const ignore = () => {};

/** Gives the node's answer, with its stream after an upgrade, or else the error. */
function ask(port, { method, url: path, headers }, body, signal) {
  return new Promise((resolve) => {
    httpRequest({ host: '127.0.0.1', port, method, path, headers, signal, agent: false })
      .on('response', (answer) => resolve({ answer }))
      .on('upgrade', (answer, stream, head) => resolve({ answer, stream, head }))
      .on('error', (error) => resolve({ error }))
      .end(body);
  });
}

/** Does what nginx.conf does, for a machine with no nginx: round robin, and on to the next node if one declines. */
export async function startProxy(nodePorts, port = 0) {
  const open = new Set();
  let turn = 0;

  async function forward(request, body, signal) {
    const first = turn++;
    const declines = request.url.startsWith('/socket.io/') ? [404, 503] : [];
    let result;
    for (let tried = 0; tried < nodePorts.length; tried++) {
      result?.answer?.resume();
      result = await ask(nodePorts[(first + tried) % nodePorts.length], request, body, signal);
      if (result.error?.code !== 'ECONNREFUSED' && !declines.includes(result.answer?.statusCode)) break;
    }
    return result;
  }

  const server = createServer(async (request, response) => {
    const leaving = new AbortController();
    response.on('close', () => leaving.abort());
    const body = await buffer(request).catch(ignore);
    const { answer } = body ? await forward(request, body, leaving.signal) : {};
    if (answer) pipeline(answer, response.writeHead(answer.statusCode, answer.headers), ignore);
    else response.writeHead(502).end();
  });
  server.on('upgrade', async (request, client) => {
    client.on('error', ignore);
    const { answer, stream, head } = await forward(request);
    if (!stream) {
      answer?.resume();
      client.end(`HTTP/1.1 ${answer?.statusCode ?? 502} Refused\r\n\r\n`);
      return;
    }
    const lines = Object.entries(answer.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    client.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join('')}\r\n`);
    client.write(head);
    pipeline(client, stream.setNoDelay(), ignore);
    pipeline(stream, client, ignore);
  });
  server.on('connection', (client) => open.add(client.on('close', () => open.delete(client))));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    stop() {
      for (const client of open) client.destroy();
      return once(server.close(), 'close');
    },
  };
}
