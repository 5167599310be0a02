import { expect, test } from 'vitest';
import { openStage } from '../support/stage.ts';

const move = (text) => ({ type: 'move', move: text });

/** Turns the clock past the throttle until the latest presence that `viewer` has heard is the expected one. */
function presenceOf(stage, viewer) {
  return expect.poll(async () => {
    await stage.clock.advance(500);
    return viewer.all('room:presence').at(-1);
  });
}

test('presence names the players who are there and counts the spectators', async () => {
  const stage = await openStage();
  const { room, white, black } = await stage.chess();
  await stage.watcher(room);
  await (await stage.player('Eve')).join(room);
  await presenceOf(stage, white).toEqual({ room, online: [white.id, black.id], spectators: 2, away: {} });
  await black.ask('room:leave', { room });
  const away = { [black.id]: stage.clock.now() };
  await presenceOf(stage, white).toEqual({ room, online: [white.id], spectators: 2, away });
});

test('two tabs on one seat can both play, closing one leaves the player online, and a third is untouched', async () => {
  const stage = await openStage();
  const { room, white, black } = await stage.chess();
  const second = await stage.watcher(room, white.identity);
  const elsewhere = await white.create('chess');
  const third = await stage.watcher(elsewhere, white.identity);
  await white.act(room, 'white', move('e4'));
  await black.act(room, 'black', move('e5'));
  expect(await second.act(room, 'white', move('Nf3'))).toEqual({ ok: true, v: 5 });
  await white.ask('room:leave', { room });
  white.close();
  await stage.watcher(room);
  await presenceOf(stage, black).toMatchObject({ online: [white.id, black.id], spectators: 1 });
  expect((await third.state(elsewhere)).status).toBe('lobby');
  expect(third.heard.filter(([, { room: about }]) => about !== elsewhere)).toEqual([]);
});

test('after a reload the seat works at once, and the old socket’s late close changes nothing', async () => {
  const stage = await openStage();
  const {
    room,
    white: old,
    black,
  } = await stage.chess({ clock: { initialSeconds: 600, incrementSeconds: 0 } });
  const reloaded = await stage.connect(old.identity);
  // socket.io flushes a buffered command before the join.
  await reloaded.must(room, { type: 'act', seat: 'white', turn: 1, action: move('e4') });
  await reloaded.join(room);
  await black.act(room, 'black', move('e5'));
  old.close();
  await expect.poll(async () => (await fetch(`${stage.url}/metrics`)).text()).toContain('turnhall_sockets 2');
  await stage.clock.advance(120_000);
  expect(await black.send(room, { type: 'claim' })).toMatchObject({ error: { reason: 'opponent-present' } });
  expect((await reloaded.state(room)).seats.white.player.id).toBe(old.id);
});

test('one socket can be in several rooms, and hears no more of one that it has left', async () => {
  const stage = await openStage();
  const [kept, left] = [await stage.chess(), await stage.chess()];
  const watcher = await stage.watcher(kept.room);
  await Promise.all([watcher.join(left.room), watcher.ask('room:leave', { room: left.room })]);
  await left.play('d4');
  await kept.play('e4');
  await watcher.state(kept.room);
  expect(watcher.all('room:update').map(({ room }) => room)).toEqual([kept.room]);
});
