import { requestSchemas } from '@turnhall/shared/protocol/schemas';
import { expect, test } from 'vitest';
import { openStage, refusal } from '../support/stage.ts';

const E4 = { type: 'act', seat: 'white', turn: 1, action: { type: 'move', move: 'e4' } };

test('no token, a wrong one, another seat’s, or a player’s public id cannot move', async () => {
  const stage = await openStage();
  const { room, white, black } = await stage.chess();
  const anonymous = await stage.watcher(room);
  expect(await anonymous.send(room, E4)).toMatchObject(refusal('unauthorized'));
  expect(await anonymous.ask('room:create', { game: 'chess' })).toMatchObject(refusal('unauthorized'));
  expect(await anonymous.ask('room:legal', { room })).toEqual({ ok: true, turn: 1, actions: {} });
  expect(await black.send(room, E4)).toMatchObject(refusal('forbidden', 'not-your-seat'));
  for (const token of ['wrong', '', white.id, { id: white.id }]) {
    await expect(stage.connect({ player: {}, token })).rejects.toMatchObject({
      data: { code: 'unauthorized' },
    });
  }
  expect((await stage.get('/api/players/me', white.id)).status).toBe(401);
  expect((await white.state(room)).turn).toBe(1);
});

test('another player’s command id gets neither their answer nor their seat', async () => {
  const { room, white, black } = await (await openStage()).chess();
  await white.must(room, E4, 'seen');
  expect(await black.send(room, E4, 'seen')).toMatchObject(refusal('forbidden'));
  expect(await black.act(room, 'black', { type: 'move', move: 'e5' }, 'seen')).toEqual({ ok: true, v: 4 });
});

test('a token is never stored, logged or broadcast', async () => {
  const stage = await openStage();
  const { room, white, black, play } = await stage.chess();
  await play('e4');
  const files = await stage.backend.dump();
  const everything = JSON.stringify([files, stage.logged, await black.join(room), black.heard]);
  expect(everything).toContain(white.id);
  expect(everything).not.toContain(white.identity.token);
});

test('a payload that is not a plain, shallow object is refused by every request', async () => {
  const { room, white } = await (await openStage()).chess();
  const good = { room, game: 'chess', id: 'x', command: E4 };
  const deep = { ...good, extra: JSON.parse(`${'['.repeat(1000)}${']'.repeat(1000)}`) };
  const poisoned = JSON.parse(JSON.stringify(good).replace('{', '{"__proto__":{"admin":true},'));
  for (const name of Object.keys(requestSchemas)) {
    for (const payload of [null, 'text', 7, [good], deep, poisoned, { ...good, file: new Uint8Array(3) }]) {
      expect(await white.ask(name, payload)).toMatchObject(refusal('bad-request'));
    }
    expect(await white.socket.emitWithAck(name)).toMatchObject(refusal('bad-request'));
    expect(await white.ask(name, { ...good, pad: '한'.repeat(6000) })).toMatchObject(refusal('too-large'));
  }
  expect(await white.ask('toString', good)).toMatchObject(refusal('bad-request'));
  expect({}.admin).toBeUndefined();
  expect((await white.state(room)).turn).toBe(1);
});

test('a request with no acknowledgement is not carried out', async () => {
  const { room, white } = await (await openStage()).chess();
  white.socket.emit('room:command', { room, id: 'x', command: E4 });
  white.socket.emit('error', 'boom');
  expect((await white.state(room)).turn).toBe(1);
});

test('a malformed request’s error names the field', async () => {
  const { room, white } = await (await openStage()).chess();
  const { error } = await white.send(room, { ...E4, turn: 'one' });
  expect(error.message).toMatch(/^command\.turn: .*number/);
  expect((await white.ask('room:create', { game: 'go' })).error.message).toMatch(/^game: .*chess/);
  expect(await white.ask('room:join', { room: 'NOSUCH' })).toMatchObject(refusal('not-found'));
});

test('a page of another origin cannot connect, unless it is listed', async () => {
  const stage = await openStage({ env: { ALLOWED_ORIGINS: 'https://friend.test/' } });
  const from = (origin) => stage.connect(undefined, { extraHeaders: { origin } });
  await expect(from('https://stranger.test')).rejects.toThrow();
  await expect(from('null')).rejects.toThrow();
  for (const origin of [stage.url, 'https://friend.test'])
    expect((await from(origin)).socket.connected).toBe(true);
});

test('long polling works as well as WebSocket', async () => {
  const stage = await openStage();
  const { room, play } = await stage.chess();
  const watcher = await stage.connect(undefined, { transports: ['polling'] });
  await watcher.join(room);
  await play('e4');
  expect((await watcher.state(room)).toAct).toEqual(['black']);
});
