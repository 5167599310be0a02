import { once } from 'node:events';
import { StorageFault } from '@turnhall/server/system/errors';
import { expect, test } from 'vitest';
import { openStage, refusal } from '../support/stage.ts';
import { unreliableClient } from '../support/unreliable-client.ts';
import { accepted } from '../support/visitor.ts';

const E4 = { type: 'act', seat: 'white', turn: 1, action: { type: 'move', move: 'e4' } };
const STOPPED = refusal('unavailable', 'room-stopped');
const metric = async (stage, name) =>
  Number(new RegExp(`^${name} (.*)`, 'm').exec(await (await fetch(`${stage.url}/metrics`)).text())[1]);

test('while the database is locked a move is unavailable and nobody hears of it, and then play goes on', async () => {
  const stage = await openStage();
  const { room, white, black } = await stage.chess();
  await black.state(room);
  const heard = black.all('room:update').length;
  const unlock = await stage.backend.lock();
  expect(await white.send(room, E4, 'e4')).toMatchObject(refusal('unavailable'));
  await unlock();
  expect((await black.state(room)).turn).toBe(1);
  expect(black.all('room:update')).toHaveLength(heard);
  expect(await white.send(room, E4, 'e4')).toEqual({ ok: true, v: 3 });
});

test('a write that lands though it is reported as failed is found again by its id, and then broadcast', async () => {
  const stage = await openStage();
  const { room, white, black } = await stage.chess();
  const { commit } = stage.store;
  stage.store.commit = async (change) => {
    stage.store.commit = commit;
    await commit(change);
    throw new StorageFault('The answer was lost.');
  };
  expect(await white.send(room, E4, 'e4')).toMatchObject(refusal('unavailable'));
  expect(await white.send(room, E4, 'e4')).toEqual({ ok: true, v: 3 });
  expect((await black.state(room)).turn).toBe(2);
});

test('an exception in one room’s rules stops that room alone, says so, and loses nothing', async () => {
  const stage = await openStage();
  const other = await stage.chess();
  const { room, odd1, even1 } = await stage.table('odds', {}, ['odd1', 'even1']);
  await odd1.must(room, { type: 'start' });
  const page = await unreliableClient(stage.url, even1.identity, room);
  expect(await odd1.act(room, 'odd1', { type: 'choose', number: 13 })).toMatchObject(STOPPED);
  expect(await page.client.act('even1', { type: 'choose', number: 1 })).toMatchObject(STOPPED);
  await page.wait(3000);
  expect((await page.client.until(({ error }) => error)).error.message).toMatch(/room has stopped/);
  await other.play('e4');
  expect(stage.logged.filter((line) => line.includes('These rules have a bug'))).toHaveLength(1);
  await stage.restart();
  expect((await stage.get(`/api/rooms/${room}`)).body).toMatchObject({ v: 3, state: { status: 'playing' } });
});

test.each([
  [
    'a snapshot that is not JSON',
    "update snapshots set snapshot = '{' where code = 'ROOM'; update rooms set summary = '{' where code = 'ROOM'",
  ],
  [
    'a snapshot of another shape',
    'update snapshots set snapshot = \'{"game":"chess","rulesVersion":1}\' where code = \'ROOM\'',
  ],
  ['an entry that is not JSON', "update log set events = 'x' where code = 'ROOM' and v = 3"],
  ['a missing entry', "delete from log where code = 'ROOM' and v = 3"],
])('%s stops that room alone', async (_, damage) => {
  const stage = await openStage();
  const clock = { initialSeconds: 5, incrementSeconds: 0 };
  const [damaged, sound] = [await stage.chess({ clock }), await stage.chess({ clock })];
  for (const table of [damaged, sound]) await table.play('e4', 'e5');
  await stage.restart();
  await stage.backend.execute(damage.replace('ROOM', damaged.room));
  expect(await (await stage.connect()).join(damaged.room)).toMatchObject(STOPPED);
  await stage.clock.advance(5000);
  expect((await stage.get('/api/rooms?status=ended')).body.rooms).toMatchObject([{ room: sound.room }]);
  expect((await stage.get('/api/rooms')).status).toBe(200);
  expect(await stage.store.snapshots.due('room', Number.MAX_SAFE_INTEGER, 9)).toEqual([]);
});

test.each(['broadcasts', 'answers'])(
  'a spectator that stops reading its %s is dropped, and the players notice nothing',
  async (kind) => {
    const stage = await openStage({ env: { MAX_UNSENT_KB: '64', MAX_CHAT_LENGTH: '15000' } });
    const { room, white, black, play } = await stage.chess();
    const sleeper = await stage.watcher(room);
    const stream = sleeper.socket.io.engine.transport.ws._socket;
    stream.pause();
    const chatter = () => white.must(room, { type: 'chat', channel: 'all', text: 'x'.repeat(15_000) });
    for (let line = 0; line < 20; line++) await chatter();
    // The system's own buffers take a few megabytes first.
    for (
      let round = 0;
      round < 200 && (await metric(stage, 'turnhall_sockets_dropped_total')) === 0;
      round++
    ) {
      if (kind === 'answers') sleeper.socket.emit('room:join', { room }, () => {});
      else await Promise.all(Array.from({ length: 4 }, chatter));
    }
    expect([
      await metric(stage, 'turnhall_sockets_dropped_total'),
      await metric(stage, 'turnhall_sockets'),
    ]).toEqual([1, 2]);
    await play('e4');
    expect((await black.state(room)).turn).toBe(2);
    stream.resume();
    if (sleeper.socket.connected) await once(sleeper.socket, 'disconnect');
  },
);

test('after thousands of rooms have opened and closed, no room, timer or listener is left', async () => {
  const stage = await openStage();
  const [ada, bo] = [await stage.player('Ada'), await stage.player('Bo')];
  await stage.clock.advance(1000);
  const before = { timers: stage.clock.pending, subscriptions: await stage.backend.subscriptions() };
  const playOne = async (index) => {
    const room = await ada.create('chess', { clock: { initialSeconds: 600, incrementSeconds: 0 } });
    await Promise.all([ada, bo].map((player) => player.ask('room:join', { room })));
    await Promise.all([
      ada.must(room, { type: 'sit', seat: 'white' }),
      bo.must(room, { type: 'sit', seat: 'black' }),
    ]);
    await ada.must(room, E4);
    await bo.must(room, { ...E4, seat: 'black', turn: 2, action: { type: 'move', move: 'e5' } });
    if (index % 2) await bo.must(room, { type: 'resign' });
    await ada.ask('room:leave', { room });
  };
  for (let batch = 0; batch < 10; batch++)
    await Promise.all(Array.from({ length: 200 }, (_, index) => playOne(index)));
  expect(stage.service.rooms.loaded).toBe(2000);
  bo.close();
  await expect.poll(() => metric(stage, 'turnhall_sockets')).toBe(1);
  await stage.clock.advance(92_000);
  expect(stage.service.rooms.loaded).toBe(0);
  expect(stage.clock.pending).toBe(before.timers);
  await expect.poll(stage.backend.subscriptions).toBe(before.subscriptions);
});

test('a join that races a room’s unloading, or its loading, gets the room’s only copy', async () => {
  const stage = await openStage();
  const { room, white, black, play } = await stage.chess();
  await play('d4');
  for (const player of [white, black]) await player.ask('room:leave', { room });
  // The join arrives while the snapshot that precedes unloading is being written.
  const { commit } = stage.store;
  let joining;
  stage.store.commit = async (change) => {
    stage.store.commit = commit;
    joining = white.join(room);
    await white.ask('hall:watch', { on: false });
    return commit(change);
  };
  await stage.clock.advance(91_000);
  accepted(await joining);
  await black.must(room, { ...E4, seat: 'black', turn: 2, action: { type: 'move', move: 'e5' } });
  expect([(await white.state(room)).turn, stage.service.rooms.loaded]).toEqual([3, 1]);

  await stage.restart();
  const crowd = await Promise.all(
    [white, black, white, black].map(({ identity }) => stage.connect(identity)),
  );
  await Promise.all(crowd.map((viewer) => viewer.join(room)));
  await crowd[0].act(room, 'white', { type: 'move', move: 'c4' });
  for (const viewer of crowd) expect((await viewer.state(room)).turn).toBe(4);
});
