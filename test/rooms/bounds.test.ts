import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { gzipSync } from 'node:zlib';
import { systemEntropy } from '@turnhall/server/system/entropy';
import { StorageFault } from '@turnhall/server/system/errors';
import { games } from '@turnhall/shared/games/list';
import { verifyRecord } from '@turnhall/shared/record/verify';
import { expect, onTestFinished, test } from 'vitest';
import { openStage, refusal } from '../support/stage.ts';
import { accepted } from '../support/visitor.ts';

// The most that one client can make the server do.

const limited = (env) => openStage({ env: { RATE_LIMITS: 'on', ...env } });
const over = (reason) => refusal('rate-limited', reason);
const DRAW = { type: 'offer', what: 'draw' };
const shuffle = (plies) => `[Event "?"]\n${'Nf3 Nf6 Ng1 Ng8 '.repeat(plies / 4)}*\n`;

async function upload(stage, player, body, headers) {
  const response = await fetch(`${stage.url}/api/imports`, {
    method: 'POST',
    body,
    headers: { authorization: `Bearer ${player.identity.token}`, ...headers },
  });
  return { status: response.status, ...(await response.json()) };
}

test('a command that changes nothing is accepted, and makes no version', async () => {
  const stage = await openStage();
  const { room, white, black, play } = await stage.chess();
  await play('d4', 'd5');
  const { v } = await white.must(room, DRAW);
  for (const command of [DRAW, { type: 'rename' }])
    expect(await white.send(room, command)).toEqual({ ok: true, v });
  const lobby = await stage.table('heroes', {}, ['a1']);
  const idle = [
    { type: 'team', team: 'a' },
    { type: 'kick', seat: 'b1' },
    { type: 'options', options: {} },
  ];
  for (const command of idle) expect(await lobby.a1.send(lobby.room, command)).toEqual({ ok: true, v: 1 });
  expect(await black.ask('room:version', { room })).toMatchObject({ v });
});

test('a late copy of a command that changed nothing does not act after all', async () => {
  const stage = await openStage();
  const { room, white, black, play } = await stage.chess();
  await play('d4', 'd5');
  await white.must(room, DRAW);
  const first = await white.must(room, DRAW, 'again');
  await black.must(room, { type: 'decline', what: 'draw' });
  await play('e4');
  expect(await white.send(room, DRAW, 'again')).toEqual(first);
  expect((await white.state(room)).offers).toBeUndefined();
});

test('half of a room’s versions are kept for play, and at the last the game ends with no result', async () => {
  const stage = await openStage({ env: { MAX_ROOM_VERSIONS: '10' } });
  const { room, white, black, play } = await stage.chess();
  await play('e4', 'e5', 'd4');
  expect(await black.send(room, DRAW)).toMatchObject(refusal('wrong-status', 'too-many-versions'));
  await play('d5', 'c4', 'c5', 'b4');
  expect((await white.state(room)).outcome).toEqual({ reason: 'too-long' });
  expect(await white.send(room, { type: 'offer', what: 'rematch' })).toMatchObject(
    refusal('wrong-status', 'too-many-versions'),
  );
  const { body: record } = await stage.get(`/api/rooms/${room}/export?format=json`);
  expect([record.steps.at(-1).v, verifyRecord(record, games).ok]).toEqual([10, true]);
});

test('a lobby that has used up its versions is closed', async () => {
  const stage = await openStage({ env: { MAX_ROOM_VERSIONS: '6' } });
  const { room, white } = await stage.table('chess', {}, ['white']);
  await white.must(room, { type: 'stand' });
  await white.must(room, { type: 'sit', seat: 'white' });
  expect((await white.state(room)).status).toBe('ended');
});

test('a rematch counts as a new room, and a creation that is sent again is still answered', async () => {
  const stage = await limited({ RATE_PLAYER_ROOMS: '3' });
  const ada = await stage.player('Ada');
  const first = await ada.create('heroes', {}, { id: 'first' });
  const answers = [];
  for (let room = first; answers.length < 3; ) {
    for (const command of [{ type: 'team', team: 'a' }, { type: 'start' }, { type: 'abort' }])
      await ada.must(room, command);
    answers.push(await ada.send(room, { type: 'offer', what: 'rematch' }));
    room = (await ada.join(room)).state.rematch;
  }
  expect(answers).toMatchObject([{ ok: true }, { ok: true }, over('rate-player-rooms')]);
  expect(await ada.create('heroes', {}, { id: 'first' })).toBe(first);
});

test('a player’s commands and an address’s requests have a count each, whatever their keys', async () => {
  const playerId = () => '127.0.0.1';
  const stage = await openStage({
    env: { RATE_LIMITS: 'on', RATE_PLAYER_COMMANDS: '1' },
    entropy: { ...systemEntropy, playerId },
  });
  const ada = await stage.player('Ada');
  await ada.must(await ada.create('chess'), { type: 'sit', seat: 'white' });
});

test('reading long games back is limited, by whichever route, and a short catching up still works', async () => {
  const stage = await limited({ RATE_ADDRESS_HISTORY: '1000' });
  const ada = await stage.player('Ada');
  const [{ room }] = (await upload(stage, ada, shuffle(600))).games;
  expect((await ada.join(room)).events).toHaveLength(602);
  expect((await stage.get(`/api/rooms/${room}/export?format=json`)).body.steps).toHaveLength(602);
  for (const name of ['room:join', 'room:events'])
    expect(await ada.ask(name, { room })).toMatchObject(over('rate-address-history'));
  expect((await stage.get(`/api/rooms/${room}/export?format=txt`)).status).toBe(429);
  expect(await ada.join(room, 602)).toMatchObject({ ok: true, events: [] });
  const played = await stage.chess();
  await played.play('e4');
  expect((await played.black.join(played.room, 2)).events).toHaveLength(1);
  await stage.clock.advance(10_000);
  accepted(await ada.join(room));
});

test('a long history holds up no move, and what happens meanwhile is in it once', async () => {
  const stage = await openStage();
  const { room, white, black, play } = await stage.chess();
  for (let round = 0; round < 70; round++) {
    await play('e4');
    await white.must(room, { type: 'offer', what: 'takeback' });
    await black.must(room, { type: 'accept', what: 'takeback' });
  }
  const { log } = stage.store;
  stage.store.log = {
    ...Object.fromEntries(['isPast', 'entries', 'senders'].map((name) => [name, log[name]])),
    async events(...slice) {
      stage.store.log = log;
      await play('d4');
      return log.events(...slice);
    },
  };
  const { v, events } = await (await stage.connect()).join(room);
  expect([v, events.at(-1).san]).toEqual([213, 'd4']);
  expect(events).toEqual(white.rooms[room].events);
});

test.each([
  ['RATE_ADDRESS_WRITES', '5', (ada, room) => ada.send(room, { type: 'rename' })],
  [
    'RATE_ADDRESS_CHAT_KB',
    '2',
    (ada, room) => ada.send(room, { type: 'chat', channel: 'all', text: '가'.repeat(200) }),
  ],
  ['RATE_ADDRESS_COPIES', '4', (ada, room) => ada.send(room, { type: 'rename' })],
  [
    'MAX_ADDRESS_JOINS',
    '4',
    async (ada, _, stage) => (await stage.connect()).join(await ada.create('chess')),
  ],
])('%s holds', async (variable, value, attempt) => {
  const stage = await limited({ [variable]: value });
  const { room, white } = await stage.table('chess', {}, ['white']);
  const answers = [];
  for (let count = 0; count < 4; count++) answers.push(await attempt(white, room, stage));
  expect(answers).toMatchObject([
    { ok: true },
    { ok: true },
    { ok: true },
    over(variable.toLowerCase().replaceAll('_', '-')),
  ]);
});

test('a room that is left, or a socket that closes, no longer counts among an address’s joins', async () => {
  const stage = await limited({ MAX_ADDRESS_JOINS: '1' });
  const ada = await stage.player('Ada');
  const room = await ada.create('chess');
  await (await stage.watcher(room)).ask('room:leave', { room });
  (await stage.watcher(room)).close();
  await expect.poll(() => ada.join(room)).toMatchObject({ ok: true });
});

test('an address cannot hold connections open without end', async () => {
  const stage = await limited({ MAX_ADDRESS_CONNECTIONS: '2' });
  const sockets = [];
  onTestFinished(() => sockets.map((socket) => socket.destroy()));
  while (sockets.length < 3) {
    sockets.push(connect(stage.service.port, '127.0.0.1'));
    await once(sockets.at(-1), 'connect');
  }
  await once(sockets[2], 'close');
  sockets[0].write('GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n');
  expect(String(await once(sockets[0], 'data'))).toMatch(/^HTTP\/1.1 200/);
});

test('imports are charged by their moves and tags, and only for the games that are stored', async () => {
  const stage = await limited({ RATE_ADDRESS_IMPORTED_MOVES: '1000', RATE_ADDRESS_IMPORTED_GAMES: '4' });
  const ada = await stage.player('Ada');
  const send = (text) => upload(stage, ada, gzipSync(text), { 'content-encoding': 'gzip' });
  const tags = Array.from({ length: 100 }, (_, index) => `[T${index} "${'x'.repeat(999)}"]`).join('\n');
  for (const text of [shuffle(1004), `${tags}\n1. e4 *`])
    expect(await send(text)).toMatchObject({ status: 413, error: { reason: 'too-many-moves' } });
  expect((await send(shuffle(4).repeat(5))).error.reason).toBe('rate-address-imported-games');
  expect((await send(shuffle(900).replace('*', 'Ke5 *'))).status).toBe(422);
  expect((await send(shuffle(600))).status).toBe(201);
  expect((await send(shuffle(300).repeat(2))).error.reason).toBe('rate-address-imported-moves');
  expect((await send(shuffle(400))).status).toBe(201);
  expect((await stage.get('/api/players/me/rooms?status=ended', ada.identity.token)).body.rooms).toHaveLength(
    2,
  );
});

test('a game whose import cannot be written is in no list, and costs none of the quota', async () => {
  const stage = await limited({ RATE_ADDRESS_IMPORTED_MOVES: '1000' });
  const ada = await stage.player('Ada');
  const { commit } = stage.store;
  stage.store.commit = () => Promise.reject(new StorageFault('The disk is full.'));
  expect((await upload(stage, ada, shuffle(600))).status).toBe(503);
  expect((await stage.get('/api/players/me/rooms?status=ended', ada.identity.token)).body.rooms).toEqual([]);
  stage.store.commit = commit;
  expect((await upload(stage, ada, shuffle(600))).status).toBe(201);
});

/** Begins an upload that says it has a megabyte, and sends only some of it. */
async function stall(stage, player, bytes, localAddress) {
  const headers = { authorization: `Bearer ${player.identity.token}`, 'content-length': 1024 * 1024 };
  const stalled = request(`${stage.url}/api/imports`, { method: 'POST', headers, localAddress }).on(
    'error',
    () => {},
  );
  onTestFinished(() => void stalled.destroy());
  const answered = new Promise((resolve) => stalled.on('response', resolve));
  await new Promise((resolve) => stalled.write(' '.repeat(bytes), resolve));
  await stage.get('/api/players/me', player.identity.token);
  return { answered };
}

test('uploads that stall hold only the room that they have used', async () => {
  const stage = await limited({ MAX_IMPORT_MB: '1' });
  const [eve, ada] = [await stage.player('Eve'), await stage.player('Ada')];
  for (let count = 0; count < 4; count++) await stall(stage, eve, 1);
  expect((await upload(stage, ada, '1. e4 *')).status).toBe(201);
});

test('one address cannot take all the room for uploads', async () => {
  const stage = await limited({ MAX_IMPORT_MB: '1' });
  const [eve, ada] = [await stage.player('Eve'), await stage.player('Ada')];
  const uploads = [1, 2, 3, 4].map(
    async () => (await stall(stage, eve, 1024 * 1024 - 1, '127.0.0.2')).answered,
  );
  expect((await Promise.any(uploads)).statusCode).toBe(429);
  expect((await upload(stage, ada, `1. e4 *${' '.repeat(1_000_000)}`)).status).toBe(201);
});

test.each([
  ['a body that unpacks to more than the limit', gzipSync(' '.repeat(2_000_000)), 'gzip', 413],
  ['a body that is not what its header says', '1. e4 *', 'gzip', 400],
  ['an unknown encoding', '1. e4 *', 'rot13', 400],
])('%s is refused', async (_, body, encoding, status) => {
  const stage = await openStage({ env: { MAX_IMPORT_MB: '1' } });
  expect(
    (await upload(stage, await stage.player('Ada'), body, { 'content-encoding': encoding })).status,
  ).toBe(status);
});
