import { ERROR_CODES } from '@turnhall/shared/protocol/errors';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { startServerProcess } from '../support/server-process.ts';
import { register, Visitor } from '../support/visitor.ts';

const CODES = ERROR_CODES.filter((code) => code !== 'unavailable');
const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;

async function openTable() {
  const server = await startServerProcess({ nodeFlags: ['--max-old-space-size=256'] });
  onTestFinished(server.stop);
  const identity = await register(server.url, 'Ada');
  const connect = async () => {
    const visitor = await new Visitor(server.url, identity).connected();
    onTestFinished(() => visitor.close());
    return visitor;
  };
  const ada = await connect();
  const room = await ada.create('heroes', { turnSeconds: 0 });
  await ada.must(room, { type: 'sit', seat: 'a1' });
  await ada.must(room, { type: 'start' });
  const everything = async () =>
    Promise.all(['', `/${room}`].map(async (path) => (await fetch(`${server.url}/api/rooms${path}`)).text()));
  return { server, ada, room, connect, everything, authorization: `Bearer ${identity.token}` };
}

/** Never right for any field: no field takes null, a list, a fraction or a negative number. */
const wrong = fc.oneof(
  fc.constantFrom(
    null,
    -1,
    0.5,
    1e300,
    { length: 1e9 },
    JSON.parse('{"__proto__":{"x":1}}'),
    JSON.parse(nested(50)),
  ),
  fc.array(fc.jsonValue({ maxDepth: 2 }), { maxLength: 3 }),
);
const oddText = fc.string({ unit: 'binary', maxLength: 30 }).map((text) => `\0${text}'"%`);

/** The request with one of its parts, or all of it, replaced. */
function spoil(value, path, junk) {
  const keys = typeof value === 'object' ? Object.keys(value) : [];
  if (path.length === 0 || keys.length === 0) return junk;
  const key = keys[path[0] % keys.length];
  return { ...value, [key]: spoil(value[key], path.slice(1), junk) };
}

test('10,000 malformed requests each get a coded error, the process lives, and no room changes', async () => {
  const { server, ada, room, everything, authorization } = await openTable();
  const before = await everything();
  const command = (body) => ['room:command', { room, id: 'x', command: body }];
  const good = [
    [
      'room:create',
      { game: 'chess', options: { rules: 'standard', clock: { initialSeconds: 'x' } }, listed: true },
    ],
    ...['room:join', 'room:events'].map((name) => [name, { room, since: 0 }]),
    ...['room:leave', 'room:legal', 'room:version'].map((name) => [name, { room }]),
    command({ type: 'act', seat: 'a1', turn: 1, action: { type: 'pick', hero: 'thor' } }),
    command({ type: 'bot', seat: 'b1', level: 'easy' }),
    command({ type: 'offer', what: 'draw' }),
    command({ type: 'sit', seat: 'a1' }),
    command({ type: 'options', options: { rules: 'original' } }),
  ];
  const path = fc.array(fc.nat(), { maxLength: 4, size: 'max' });
  const overSocket = fc.tuple(fc.constantFrom(...good), path, fc.oneof(wrong, oddText));
  for (const batch of fc.sample(fc.array(overSocket, { minLength: 100, maxLength: 100 }), {
    seed: 7,
    numRuns: 80,
  })) {
    const check = async ([[name, payload], where, junk]) => {
      const request = spoil(payload, where, junk);
      const { error } = await ada.ask(name, request);
      if (!CODES.includes(error?.code) || !error.message)
        throw new Error(`${name} ${JSON.stringify(request)} got ${error?.code}`);
    };
    await Promise.all(batch.map(check));
  }

  const encoded = oddText.map((text) => encodeURIComponent(text));
  const body = fc.oneof(
    wrong.map((junk) => JSON.stringify({ name: junk, code: junk })),
    fc.uint8Array({ minLength: 1 }).map((bytes) => Buffer.from([0x7d, ...bytes])),
  );
  const overHttp = fc.oneof(
    fc
      .tuple(
        fc.constantFrom(
          '/api/rooms/',
          '/api/rooms?game=',
          '/api/rooms?cursor=',
          '/api/rooms?limit=',
          '/api/players/me/rooms?status=',
          `/api/rooms/${room}/export?format=`,
          '/api/%E0%',
          '/assets/',
        ),
        encoded,
      )
      .map(([start, rest]) => ['GET', start + rest]),
    fc.tuple(
      fc.constantFrom('POST', 'PUT'),
      fc.constantFrom('/api/players', '/api/players/transfers', '/api/rooms'),
      body,
    ),
    fc.tuple(fc.constant('PATCH'), fc.constant('/api/players/me'), body),
  );
  for (const batch of fc.sample(fc.array(overHttp, { minLength: 10, maxLength: 10 }), {
    seed: 7,
    numRuns: 200,
  })) {
    const check = async ([method, address, content]) => {
      const response = await fetch(server.url + address, {
        method,
        body: content,
        headers: { authorization },
      });
      const { error } = await response.json();
      if (!CODES.includes(error?.code) || response.status < 400)
        throw new Error(`${method} ${address} got ${response.status}`);
    };
    await Promise.all(batch.map(check));
  }
  expect(await everything()).toEqual(before);
  expect(server.output).not.toMatch(/"level":[456]0/);
});

test('oversized and over-deep input is refused under a 256 MB heap', async () => {
  const { server, ada, room, connect, authorization } = await openTable();
  const post = async (path, body) =>
    (await fetch(server.url + path, { method: 'POST', body, headers: { authorization } })).status;
  expect(await post('/api/players', nested(8000))).toBe(400);
  expect(await post('/api/players', nested(500_000))).toBe(413);
  expect(await post('/api/imports', `1. e4 ${'('.repeat(10_000_000)}`)).toBe(422);
  expect(await post('/api/imports', '1.e4 *'.repeat(1_700_000))).toBe(413);
  expect(await post('/api/imports', 'Nf3 Nf6 Ng1 Ng8 '.repeat(600_000))).toBe(422);
  expect(await post('/api/imports', Buffer.alloc(30_000_000, 32))).toBe(413);

  // Written by hand, since the client's own encoder cannot go so deep.
  const { engine } = ada.socket.io;
  const answered = new Promise((resolve) =>
    engine.on('data', (packet) => packet.startsWith('3999') && resolve(packet)),
  );
  engine.write(`2999["room:join",{"room":"${room}","x":${nested(100_000)}}]`);
  expect(await answered).toContain('"too-large"');
  for (const packet of [`2["${'x'.repeat(5_000_000)}"]`, '2[', '9', '59999999-["room:join"]']) {
    const visitor = await connect();
    visitor.socket.io.engine.write(packet);
    await expect.poll(() => visitor.socket.connected).toBe(false);
  }
  expect(await ada.ask('room:version', { room })).toMatchObject({ ok: true });
});
