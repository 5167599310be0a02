import { expect, test } from 'vitest';
import { openStage } from '../support/stage.ts';
import { accepted } from '../support/visitor.ts';

const codes = ({ body }) => body.rooms.map(({ room }) => room);

test('a player is made from a name of up to 32 characters', async () => {
  const stage = await openStage();
  const post = async (body) => {
    const response = await fetch(`${stage.url}/api/players`, { method: 'POST', body });
    return [response.status, await response.json()];
  };
  const name = '가'.repeat(32);
  expect(await post(JSON.stringify({ name: ` ${name.normalize('NFD')}\n` }))).toEqual([
    201,
    { player: { id: expect.any(String), name }, token: expect.any(String) },
  ]);
  for (const body of [undefined, '{', 'null', '[]', '{}', '{"name":7}', '{"name":" "}']) {
    expect(await post(body)).toMatchObject([400, { error: { code: 'bad-request' } }]);
  }
  for (const long of [`${name}가`, 'a'.repeat(20_000)]) {
    expect(await post(JSON.stringify({ name: long }))).toMatchObject([413, { error: { code: 'too-large' } }]);
  }
});

test('the list has the listed rooms, newest first, filtered and in pages', async () => {
  const stage = await openStage();
  const ada = await stage.player('Ada');
  await ada.create('chess', {}, { listed: false });
  accepted(await ada.ask('room:create', { game: 'chess' }));
  const made = [];
  for (const game of ['chess', 'odds', 'chess']) {
    made.unshift(await ada.create(game));
    await stage.clock.advance(1);
  }
  const running = await stage.chess();
  const first = await stage.get('/api/rooms?limit=3');
  const second = await stage.get(`/api/rooms?limit=3&cursor=${first.body.next}`);
  expect([...codes(first), ...codes(second), second.body.next]).toEqual([running.room, ...made, undefined]);
  expect(codes(await stage.get('/api/rooms?game=chess&status=lobby'))).toEqual([made[0], made[2]]);
  expect(codes(await stage.get('/api/rooms?game=&status=playing'))).toEqual([running.room]);
  for (const query of ['status=open', 'game=go', 'cursor=x', 'limit=0']) {
    expect((await stage.get(`/api/rooms?${query}`)).status).toBe(400);
  }
});

test('a player’s own rooms include the unlisted ones, and move to the history when they end', async () => {
  const stage = await openStage();
  const { room, white } = await stage.chess();
  await stage.clock.advance(1);
  const unlisted = await white.create('chess', {}, { listed: false });
  const mine = async (query) => codes(await stage.get(`/api/players/me/rooms${query}`, white.identity.token));
  expect(await mine('')).toEqual([unlisted, room]);
  await white.must(room, { type: 'resign' });
  expect([await mine('?status=unfinished'), await mine('?status=ended')]).toEqual([[unlisted], [room]]);
});

test('those who watch the hall are told when the list changes, and not of an unlisted room', async () => {
  const stage = await openStage();
  const ada = await stage.player('Ada');
  await ada.ask('hall:watch', {});
  for (const listed of [false, true]) {
    await ada.create('chess', {}, { listed });
    await stage.clock.advance(1000);
    await ada.ask('hall:watch', {});
    expect(ada.all('hall:changed')).toHaveLength(listed ? 1 : 0);
  }
});

test('a code has ten characters, and finds its room however it is written', async () => {
  const stage = await openStage();
  const { room, white } = await stage.chess();
  expect(room).toMatch(/^[A-Z2-9]{10}$/);
  const [first, second] = [room.slice(0, 5), room.slice(5)];
  for (const code of [
    `${first}-${second}`,
    `${first} ${second}`.toLowerCase(),
    `${first}–${second}.`,
    `${room}>`,
  ]) {
    expect(await white.join(code)).toMatchObject({ room });
    expect(await white.join(`${stage.url}/r/${code}`)).toMatchObject({ room });
    expect((await stage.get(`/api/rooms/${code}`)).body.state.status).toBe('playing');
    expect(await (await fetch(`${stage.url}/r/${code}`)).text()).toContain('<title>Chess: white vs black');
  }
  await white.must(room, { type: 'resign' });
  const saved = await fetch(`${stage.url}/api/rooms/${room}/export?format=txt`);
  expect(await saved.text()).toContain(`Chess, room ${first}-${second}\r\n`);
});

test('a wrong address gets a coded error, and an invitation gets the page', async () => {
  const stage = await openStage();
  for (const path of ['/api/rooms/NOSUCH', '/api/nothing', '/assets/nothing.js', '/nothing']) {
    expect(await stage.get(path)).toMatchObject({ status: 404, body: { error: { code: 'not-found' } } });
  }
  expect(await stage.get('/api/rooms/%E0%A4%A')).toMatchObject({ status: 400 });
  for (const path of ['/healthz', '/readyz']) expect((await stage.get(path)).status).toBe(200);
  expect(await (await fetch(`${stage.url}/r/ABCDEF`)).text()).toMatch(/^<!doctype html>/i);
});
