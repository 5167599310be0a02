import { expect, test } from 'vitest';
import { openStage, refusal } from '../support/stage.ts';

const BLITZ = { clock: { initialSeconds: 60, incrementSeconds: 2 } };

test('the clocks start once each side has moved, and a move earns the increment', async () => {
  const stage = await openStage();
  const { room, white, play } = await stage.chess(BLITZ);
  await stage.clock.advance(5000);
  await play('e4', 'e5');
  expect(await white.state(room)).toMatchObject({
    clocks: { white: 60_000, black: 60_000 },
    deadline: { kind: 'clock', at: stage.clock.now() + 60_000 },
  });
  await stage.clock.advance(7000);
  await play('Nf3');
  expect((await white.state(room)).clocks).toEqual({ white: 55_000, black: 60_000 });
});

test('a flag falls at the deadline and not a millisecond before', async () => {
  const stage = await openStage();
  const { room, black, play } = await stage.chess(BLITZ);
  await stage.clock.advance(300);
  await play('e4', 'e5');
  await stage.clock.advance(59_999);
  expect((await black.state(room)).status).toBe('playing');
  await stage.clock.advance(1);
  await expect.poll(() => black.rooms[room].state.outcome).toEqual({ winner: 'black', reason: 'timeout' });
  expect(black.rooms[room].state.clocks).toEqual({ white: 0, black: 60_000 });
});

test('a move that comes after the deadline loses to it, even before the timer has run', async () => {
  const stage = await openStage();
  const { room, white, play } = await stage.chess({ clock: { initialSeconds: 2, incrementSeconds: 0 } });
  await play('e4', 'e5');
  stage.clock.jump(2001);
  const late = { type: 'act', seat: 'white', turn: 3, action: { type: 'move', move: 'Nf3' } };
  expect(await white.send(room, late)).toMatchObject(refusal('wrong-status'));
  expect((await white.state(room)).outcome).toEqual({ winner: 'black', reason: 'timeout' });
});

test('with a clock, a minute without a first move aborts the game; without one, nothing does', async () => {
  const stage = await openStage();
  const [timed, untimed] = [await stage.chess(BLITZ), await stage.chess()];
  await stage.clock.advance(60_000);
  expect((await timed.white.state(timed.room)).outcome).toEqual({ reason: 'aborted' });
  expect((await untimed.white.state(untimed.room)).status).toBe('playing');
});

test('a deadline fires with nobody connected and the room unloaded', async () => {
  const stage = await openStage();
  const { room, white, black, play } = await stage.chess({
    clock: { initialSeconds: 200, incrementSeconds: 0 },
  });
  await play('e4', 'e5');
  for (const player of [white, black]) await player.ask('room:leave', { room });
  await stage.clock.advance(199_000);
  expect(stage.service.rooms.loaded).toBe(0);
  await stage.clock.advance(1000);
  // The list is read from the database, without loading the room.
  const { rooms } = (await stage.get('/api/rooms')).body;
  expect(rooms).toMatchObject([{ outcome: { winner: 'black', reason: 'timeout' } }]);
});

test('a deadline that passes while the server is down is put off by that time, and then fires', async () => {
  const stage = await openStage();
  const { room, white, play } = await stage.chess(BLITZ);
  await play('e4', 'e5');
  await stage.clock.advance(10_000);
  const { deadline } = await white.state(room);
  await stage.restart(3_600_000);
  await stage.clock.advance(49_000);
  const { state } = (await stage.get(`/api/rooms/${room}`)).body;
  expect(state).toMatchObject({ status: 'playing', deadline: { at: deadline.at + 3_600_000 } });
  await stage.clock.advance(1000);
  expect((await stage.get('/api/rooms?status=ended')).body.rooms).toHaveLength(1);
});

test('a process that was frozen gives the time back too', async () => {
  const stage = await openStage();
  const { room, white, play } = await stage.chess(BLITZ);
  await play('e4', 'e5');
  stage.clock.jump(600_000);
  await play('Nf3');
  expect((await white.state(room)).clocks.white).toBe(62_000);
});

test('one player’s flapping connection changes nobody’s clock', async () => {
  const stage = await openStage();
  const { room, white, black, play } = await stage.chess(BLITZ);
  await play('e4', 'e5');
  const before = await white.state(room);
  black.close();
  for (let flap = 0; flap < 10; flap++) {
    const again = await stage.watcher(room, black.identity);
    await stage.clock.advance(700);
    again.close();
  }
  expect(await white.state(room)).toEqual(before);
});

test('a game may be claimed after a minute of absence, which a restart counts again', async () => {
  const stage = await openStage();
  const { room, white, black, play } = await stage.chess({
    clock: { initialSeconds: 600, incrementSeconds: 0 },
  });
  await play('e4', 'e5', 'Nf3');
  await stage.clock.advance(70_000);
  expect(await white.send(room, { type: 'claim' })).toMatchObject(refusal('forbidden', 'opponent-present'));
  await black.ask('room:leave', { room });
  await stage.clock.advance(59_000);
  await stage.restart(120_000);
  const back = await stage.watcher(room, white.identity);
  await stage.clock.advance(59_999);
  expect(await back.send(room, { type: 'claim' })).toMatchObject(refusal('forbidden', 'opponent-present'));
  await stage.clock.advance(1);
  await back.must(room, { type: 'claim' });
  expect((await back.state(room)).outcome).toEqual({ winner: 'white', reason: 'abandoned' });
});

test('a turn’s timer acts for the seats that have not, and is not reset by those that have', async () => {
  const stage = await openStage();
  const { room, odd1 } = await stage.table('odds', { turnSeconds: 30 }, ['odd1', 'even1']);
  await odd1.must(room, { type: 'start' });
  await stage.clock.advance(20_000);
  await odd1.act(room, 'odd1', { type: 'choose', number: 1 });
  await stage.clock.advance(10_000);
  expect((await odd1.state(room)).turn).toBe(2);
  expect(odd1.rooms[room].events.at(-1).chosen).toEqual({ odd1: 1, odd2: 0, even1: 0, even2: 0 });
});

test('a battle of bots alone is given up after ten minutes with nobody looking', async () => {
  const stage = await openStage();
  const host = await stage.player('Host');
  const room = await host.create('odds', { goal: 9999 });
  await host.must(room, { type: 'start' });
  await stage.clock.advance(600_000);
  expect((await stage.get(`/api/rooms/${room}`)).body.state.outcome).toEqual({ reason: 'abandoned' });
});
