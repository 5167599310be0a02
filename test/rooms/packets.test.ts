import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { openStage, refusal } from '../support/stage.ts';

const LIMITS = {
  RATE_LIMITS: 'on',
  MAX_ADDRESS_SOCKETS: '2',
  RATE_SOCKET_REQUESTS: '10',
  RATE_ADDRESS_REQUESTS: '20',
};
const CONNECT = '40';
const WATCH = '["hall:watch",{"on":true}]';

/** A WebSocket with no socket.io client on it, so that it can send any packet. */
async function openWebSocket(stage, query = '') {
  const url = `${stage.url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket${query}`;
  const socket = new WebSocket(url);
  onTestFinished(() => socket.terminate());
  const heard = [];
  socket.on('message', (packet) => heard.push(String(packet)));
  await once(socket, 'open');
  socket.on('error', () => {});
  const starting = (start) => heard.filter((packet) => packet.startsWith(start));
  async function next(start) {
    await expect.poll(() => starting(start)).not.toEqual([]);
    return starting(start)[0].slice(start.length);
  }
  return {
    socket,
    starting,
    async connect() {
      socket.send(CONNECT);
      await next(CONNECT);
    },
    answer: async (number) => JSON.parse(await next(`43${number}`))[0],
    isClosed: () => socket.readyState === WebSocket.CLOSED,
  };
}

async function openPolling(stage) {
  const start = `${stage.url}/socket.io/?EIO=4&transport=polling`;
  const { sid } = JSON.parse((await (await fetch(start)).text()).slice(1));
  const url = `${start}&sid=${sid}`;
  return {
    sid,
    post: (packets) => fetch(url, { method: 'POST', body: packets.join('\x1e') }),
    poll: () => fetch(url),
  };
}

test('many CONNECT packets on one WebSocket make one socket at most', async () => {
  const client = await openWebSocket(await openStage({ env: LIMITS }));
  for (let count = 0; count < 20; count++) client.socket.send(CONNECT);
  await expect.poll(() => client.isClosed() || client.starting(CONNECT).length > 1).toBe(true);
  expect(client.starting(CONNECT).length).toBeLessThanOrEqual(1);
});

test('many CONNECT packets in one polling request end the session', async () => {
  const session = await openPolling(await openStage({ env: LIMITS }));
  await session.post(Array(20).fill(CONNECT));
  expect((await session.poll()).ok).toBe(false);
});

test.each([
  ['acknowledgements', (socket) => socket.send('431[]')],
  ['pongs', (socket) => socket.send('3')],
  ['CONNECT packets for another namespace', (socket) => socket.send('40/other,')],
  ['WebSocket pings', (socket) => socket.ping()],
])('%s count against the rate of requests', async (_, send) => {
  const client = await openWebSocket(await openStage({ env: LIMITS }));
  await client.connect();
  for (let count = 0; count < 10; count++) send(client.socket);
  client.socket.send(`421${WATCH}`);
  expect(await client.answer(1)).toMatchObject(refusal('rate-limited'));
});

test('a socket that floods is not read again until its rate allows', async () => {
  const stage = await openStage({ env: LIMITS });
  const [client, other] = [await openWebSocket(stage), await openWebSocket(stage)];
  await Promise.all([client.connect(), other.connect()]);
  for (let number = 10; number <= 20; number++) client.socket.send(`42${number}${WATCH}`);
  expect(await client.answer(20)).toMatchObject(refusal('rate-limited'));
  await new Promise((sent) => client.socket.send(`4221${WATCH}`, sent));
  // Two round trips of another socket, in which the server would have read that request and refused it.
  for (const number of [1, 2]) {
    other.socket.send(`42${number}${WATCH}`);
    await other.answer(number);
  }
  await stage.clock.advance(1000);
  expect(await client.answer(21)).toEqual({ ok: true });
});

test('a CONNECT for another namespace is refused as socket.io would', async () => {
  const client = await openWebSocket(await openStage());
  client.socket.send('40/other,{}');
  await expect.poll(() => client.starting('44')).toEqual(['44/other,{"message":"Invalid namespace"}']);
});

test('a large packet counts as several', async () => {
  const client = await openWebSocket(await openStage({ env: LIMITS }));
  await client.connect();
  client.socket.send(`431["${'x'.repeat(15_000)}"]`);
  for (let count = 0; count < 8; count++) client.socket.send('3');
  client.socket.send(`421${WATCH}`);
  expect(await client.answer(1)).toMatchObject(refusal('rate-limited'));
});

test('a flood in one polling request ends the session', async () => {
  const session = await openPolling(await openStage({ env: LIMITS }));
  await session.post([CONNECT]);
  await session.poll();
  await session.post(Array(1000).fill(`421${WATCH}`));
  expect((await session.poll()).ok).toBe(false);
});

test.each([
  ['padded with spaces', `["hall:watch",${' '.repeat(20_000)}{"on":true}]`],
  ['not even JSON', '['.repeat(20_000)],
  ['short in letters but long in bytes', `["hall:watch",{"on":true},"${'체'.repeat(6000)}"]`],
])('a request that is too large is refused unparsed, when it is %s', async (_, json) => {
  const client = await openWebSocket(await openStage());
  await client.connect();
  client.socket.send(`421${json}`);
  expect(await client.answer(1)).toMatchObject(refusal('too-large'));
  client.socket.send(`422${WATCH}`);
  expect(await client.answer(2)).toEqual({ ok: true });
});

test('a CONNECT packet that is too large is hung up on', async () => {
  const client = await openWebSocket(await openStage());
  client.socket.send(`${CONNECT}{"padding":"${'x'.repeat(20_000)}"}`);
  await expect.poll(() => client.isClosed() || client.starting(CONNECT).length > 0).toBe(true);
  expect(client.starting(CONNECT)).toEqual([]);
});

test('a polling session gets one attempt at a WebSocket, which cannot probe without end', async () => {
  const stage = await openStage();
  const { sid } = await openPolling(stage);
  const client = await openWebSocket(stage, `&sid=${sid}`);
  for (let count = 0; count < 20_000; count++) client.socket.send('2probe');
  await expect.poll(client.isClosed).toBe(true);
  expect(client.starting('3probe').length).toBeLessThan(20_000);
  await expect(openWebSocket(stage, `&sid=${sid}`)).rejects.toThrow('400');
});

test('a stock client that starts by polling upgrades, and is answered', async () => {
  const stage = await openStage({ env: { RATE_LIMITS: 'on' } });
  const ada = await stage.player('Ada', { transports: ['polling', 'websocket'] });
  await expect.poll(() => ada.socket.io.engine.transport.name).toBe('websocket');
  for (let count = 0; count < 10; count++)
    expect(await ada.ask('hall:watch', { on: true, padding: 'x'.repeat(10_000) })).toHaveProperty('ok');
});
