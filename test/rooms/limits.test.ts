import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { clientAddress } from '@turnhall/server/limits/client-address';
import { LIMITS } from '@turnhall/server/system/limit-settings';
import { SETTING_LIST } from '@turnhall/server/system/settings';
import { expect, test } from 'vitest';
import { openStage, refusal } from '../support/stage.ts';
import { accepted, register } from '../support/visitor.ts';

const limited = (env) => openStage({ env: { RATE_LIMITS: 'on', ...env } });
const over = (reason) => ({
  error: {
    code: 'rate-limited',
    reason,
    message: expect.stringMatching(/The limit is \d+ /),
    retryAfterMs: expect.any(Number),
  },
});
const say = (text) => ({ type: 'chat', channel: 'all', text });

async function post(stage, path, body, headers) {
  const response = await fetch(stage.url + path, { method: 'POST', body, headers });
  return {
    status: response.status,
    retryAfter: response.headers.get('retry-after'),
    ...(await response.json()),
  };
}

test('a class of 60 behind one address meets no limit, with no time passing at all', async () => {
  const stage = await limited();
  const lesson = async (pair) => {
    const { room, white, black, play } = await stage.chess();
    for (const pupil of [white, black]) {
      expect(await pupil.join(`TYPO${pair}`)).toMatchObject(refusal('not-found'));
      await stage.watcher(room, pupil.identity);
      await pupil.must(room, say('Good luck'));
      await pupil.create('planets');
      const authorization = `Bearer ${pupil.identity.token}`;
      expect((await post(stage, '/api/imports', '1. e4 *', { authorization })).status).toBe(201);
      expect((await stage.get(`/api/rooms/${room}/export?format=json`)).status).toBe(200);
    }
    await play('f3', 'e5', 'g4', 'Qh4');
  };
  await Promise.all(Array.from({ length: 30 }, (_, pair) => lesson(pair)));
});

test('new players are limited by address, and the answer names the limit and when to come back', async () => {
  const stage = await limited({ RATE_ADDRESS_PLAYERS: '2' });
  const answers = [];
  // Without a trusted proxy, the header is only the client's word.
  for (const host of [1, 2, 3])
    answers.push(await post(stage, '/api/players', '{"name":"A"}', { 'x-forwarded-for': `10.0.0.${host}` }));
  expect(answers).toMatchObject([
    { status: 201 },
    { status: 201 },
    { status: 429, retryAfter: expect.stringMatching(/^\d+$/), ...over('rate-address-players') },
  ]);
});

test.each([
  [0, '1.1.1.1', '::ffff:127.0.0.1', '127.0.0.1'],
  [1, '6.6.6.6, 1.1.1.1', '127.0.0.1', '1.1.1.1'],
  [2, '6.6.6.6, 1.1.1.1:4711, 10.0.0.1', '127.0.0.1', '1.1.1.1'],
  [1, 'nonsense', '127.0.0.1', '127.0.0.1'],
  [1, undefined, '127.0.0.1', '127.0.0.1'],
  [1, '[2001:DB8:0:7::1]:443', '127.0.0.1', '2001:db8:0:7::/64'],
  [0, undefined, '2001:db8::7:1:2:3', '2001:db8:0:0::/64'],
])('behind %i proxies, "%s" from %s counts against %s', (proxies, forwarded, remoteAddress, address) => {
  expect(
    clientAddress({ headers: { 'x-forwarded-for': forwarded }, socket: { remoteAddress } }, proxies),
  ).toBe(address);
});

test.each([
  ['RATE_PLAYER_ROOMS', (ada) => ada.ask('room:create', { game: 'chess' })],
  ['RATE_ADDRESS_ROOMS', (ada) => ada.ask('room:create', { game: 'chess' })],
  ['RATE_PLAYER_CHAT', (ada, room) => ada.send(room, say('hi'))],
  ['RATE_PLAYER_COMMANDS', (ada, room) => ada.send(room, { type: 'sit', seat: 'white' })],
  ['RATE_SOCKET_REQUESTS', (ada, room) => ada.ask('room:version', { room })],
  ['RATE_ADDRESS_REQUESTS', (_, room, stage) => stage.get(`/api/rooms/${room}`).then(({ body }) => body)],
  [
    'RATE_ADDRESS_EXPORTS',
    (_, room, stage) => stage.get(`/api/rooms/${room}/export?format=json`).then(({ body }) => body),
  ],
  ['MAX_SOCKET_ROOMS', async (ada) => ada.join(await ada.create('chess'))],
  ...['RATE_PLAYER_IMPORTS', 'RATE_ADDRESS_IMPORTS', 'RATE_ADDRESS_IMPORTED_GAMES'].map((variable) => [
    variable,
    (ada, _, stage) =>
      post(stage, '/api/imports', `[Round "${randomUUID()}"] 1. e4 *`, {
        authorization: `Bearer ${ada.identity.token}`,
      }),
  ]),
  ...['MAX_ADDRESS_SOCKETS', 'RATE_ADDRESS_CONNECTIONS'].map((variable) => [
    variable,
    (_, __, stage) =>
      stage.connect().then(
        () => ({}),
        ({ data }) => ({ error: data }),
      ),
  ]),
])('%s holds, unless RATE_LIMITS is off', async (variable, attempt) => {
  for (const mode of ['on', 'off']) {
    const stage = await limited({ [variable]: '4', RATE_LIMITS: mode });
    const ada = await stage.player('Ada');
    const room = await ada.create('chess');
    const answers = [];
    for (let count = 0; count < 5 && !answers.at(-1)?.error; count++)
      answers.push(await attempt(ada, room, stage));
    expect(answers[1].error).toBeUndefined();
    if (mode === 'on')
      expect(answers.at(-1)).toMatchObject(over(variable.toLowerCase().replaceAll('_', '-')));
    else expect(answers.at(-1).error).toBeUndefined();
  }
});

test('a flood is answered, and the socket works again when its second is over', async () => {
  const stage = await limited({ RATE_SOCKET_REQUESTS: '10' });
  const flooder = await stage.connect();
  const asked = Array.from({ length: 15 }, () => flooder.ask('hall:watch', {}));
  const answers = await Promise.all(asked.slice(0, 11));
  expect(answers.map(({ ok }) => ok)).toEqual([...Array(10).fill(true), false]);
  // The rest were refused with it, or have waited unread.
  await stage.clock.advance(1000);
  await Promise.all(asked);
  accepted(await flooder.ask('hall:watch', {}));
});

test('an address that guesses codes cannot tell a right one from a wrong one, but its players keep their rooms', async () => {
  const stage = await limited({ RATE_ADDRESS_MISSES: '3' });
  const { room, white } = await stage.chess();
  const guesser = await stage.player('Eve');
  await guesser.join('WRONG1');
  await guesser.ask('room:version', { room: 'WRONG2' });
  await stage.get('/api/rooms/WRONG3');
  for (const code of ['WRONG4', room]) {
    for (const name of ['room:join', 'room:version', 'room:legal', 'room:events', 'room:leave']) {
      expect(await guesser.ask(name, { room: code })).toMatchObject(over('rate-address-misses'));
    }
    expect(await guesser.send(code, { type: 'abort' })).toMatchObject(over('rate-address-misses'));
    for (const path of ['', '/export'])
      expect((await stage.get(`/api/rooms/${code}${path}`)).status).toBe(429);
  }
  accepted(await (await stage.connect(white.identity)).join(room));
});

test('sizes can be set, and hold whatever RATE_LIMITS says', async () => {
  const env = {
    MAX_NAME_LENGTH: '3',
    MAX_CHAT_LENGTH: '4',
    MAX_MESSAGE_KB: '1',
    MAX_VARIATION_DEPTH: '1',
    MAX_IMPORT_GAMES: '1',
  };
  const stage = await openStage({ env });
  expect((await register(stage.url, 'Adam')).error.message).toBe('name: must be at most 3 characters');
  const ada = await stage.player('Ada');
  const room = await ada.create('chess');
  expect(await ada.send(room, say('hello'))).toMatchObject(refusal('too-large'));
  expect(await ada.ask('room:join', { room, pad: 'x'.repeat(1024) })).toMatchObject(refusal('too-large'));
  const upload = (text) =>
    post(stage, '/api/imports', text, { authorization: `Bearer ${ada.identity.token}` });
  expect((await upload('1. e4 ((1. d4)) *')).games[0].error.reason).toBe('pgn-too-deep');
  expect((await upload('1. e4 * 1. d4 *')).status).toBe(413);
});

test('the manual has every setting, and every limit with its default', () => {
  const manual = readFileSync(new URL('../../docs/hosting.md', import.meta.url), 'utf8');
  for (const { name, variable } of SETTING_LIST) {
    const row =
      name in LIMITS
        ? `| \`${variable}\` | ${LIMITS[name][0].toLocaleString('en')} |`
        : `| \`${variable}\` |`;
    expect(manual).toContain(row);
  }
});
