import { expect, test } from 'vitest';
import { openStage, refusal } from '../support/stage.ts';
import { accepted } from '../support/visitor.ts';

const BLITZ = { clock: { initialSeconds: 180, incrementSeconds: 2 } };
const match = async (player, options = BLITZ, game = 'chess') =>
  accepted(await player.ask('room:match', { game, options })).room;

test('two who ask for the same game at the same moment get one room', async () => {
  const stage = await openStage();
  const [ada, bo] = [await stage.player('Ada'), await stage.player('Bo')];
  const [first, second] = await Promise.all([match(ada), match(bo, { ...BLITZ, rules: 'standard' })]);
  expect(second).toBe(first);
  expect((await ada.join(first)).state).toMatchObject({ quick: true, listed: true, options: BLITZ });
});

test('another game, another clock and a table that was opened by hand are no match', async () => {
  const stage = await openStage();
  const [ada, bo] = [await stage.player('Ada'), await stage.player('Bo')];
  const rooms = [await ada.create('chess', BLITZ), await match(ada, {}), await match(ada, {}, 'heroes')];
  expect(new Set([...rooms, await match(bo)]).size).toBe(4);
});

test('asking again gives the same lobby, and one that has its guest takes no third', async () => {
  const stage = await openStage();
  const [ada, bo, cy] = [await stage.player('Ada'), await stage.player('Bo'), await stage.player('Cy')];
  const room = await match(ada, {}, 'heroes');
  expect(await match(ada, {}, 'heroes')).toBe(room);
  await bo.must(room, { type: 'team', team: 'b' });
  expect(await match(cy, {}, 'heroes')).not.toBe(room);
});

test('a lobby is offered for as long as its host waits in it, and is closed once they have left', async () => {
  const stage = await openStage();
  const [ada, bo] = [await stage.player('Ada'), await stage.player('Bo')];
  const room = await match(ada);
  await ada.join(room);
  await stage.clock.advance(20_000);
  expect(await match(bo)).toBe(room);
  accepted(await ada.ask('room:leave', { room }));
  await expect.poll(() => match(bo)).not.toBe(room);
  expect((await stage.get(`/api/rooms/${room}`)).body.state.status).toBe('ended');
});

test('a lobby that its host has left goes from the hall though nobody else asks', async () => {
  const stage = await openStage();
  const ada = await stage.player('Ada');
  const byHand = await ada.create('chess');
  await match(ada);
  await stage.clock.advance(121_000);
  expect((await stage.get('/api/rooms?status=lobby')).body.rooms.map(({ room }) => room)).toEqual([byHand]);
});

test('someone whom a host has banned is not sent back to that lobby', async () => {
  const stage = await openStage();
  const [ada, bo, cy] = [await stage.player('Ada'), await stage.player('Bo'), await stage.player('Cy')];
  const room = await match(ada);
  await ada.must(room, { type: 'ban', player: bo.id });
  expect(await match(cy)).toBe(room);
  expect(await match(bo)).not.toBe(room);
});

test('a lobby whose stored data is damaged keeps nobody from a match', async () => {
  const stage = await openStage();
  const [ada, bo] = [await stage.player('Ada'), await stage.player('Bo')];
  const damaged = await match(ada);
  await stage.backend.execute(`update snapshots set snapshot = '{' where code = '${damaged}'`);
  const room = await match(bo);
  expect(room).not.toBe(damaged);
  expect(await match(ada)).toBe(room);
});

test('a lobby that fills just after the list was read is not offered', async () => {
  const stage = await openStage();
  const [ada, bo, cy] = [await stage.player('Ada'), await stage.player('Bo'), await stage.player('Cy')];
  const room = await match(ada);
  await ada.must(room, { type: 'sit', seat: 'white' });
  const { rooms } = stage.store;
  stage.store.rooms = {
    async listed(...query) {
      const page = await rooms.listed(...query);
      await bo.must(room, { type: 'sit', seat: 'black' });
      return page;
    },
  };
  expect(await match(cy)).not.toBe(room);
});

test('a match needs a token, a known game and sound options', async () => {
  const stage = await openStage();
  const [ada, nobody] = [await stage.player('Ada'), await stage.connect()];
  expect(await nobody.ask('room:match', { game: 'chess' })).toMatchObject(refusal('unauthorized'));
  expect(await ada.ask('room:match', { game: 'go' })).toMatchObject(refusal('bad-request', 'no-game'));
  expect(await ada.ask('room:match', { game: 'chess', options: { clock: 7 } })).toMatchObject(
    refusal('bad-request'),
  );
});

test('the liveliest games are those in which people have lately done the most', async () => {
  const stage = await openStage();
  const lively = async () => (await stage.get('/api/lively')).body.rooms.map(({ room }) => room);
  const [busy, slow] = [await stage.chess(), await stage.chess()];
  await busy.play('e4', 'e5', 'Nf3');
  await slow.play('d4');
  expect(await lively()).toEqual([busy.room, slow.room]);
  await stage.clock.advance(121_000);
  await slow.play('d5');
  expect(await lively()).toEqual([slow.room, busy.room]);
  await slow.white.must(slow.room, { type: 'resign' });
  await stage.clock.advance(1000);
  expect(await lively()).toEqual([busy.room]);
});

test('a quiet game between people comes before any number of newer games with bots', async () => {
  const stage = await openStage();
  const quiet = await stage.chess();
  await stage.clock.advance(121_000);
  const ada = await stage.player('Ada');
  for (let count = 0; count < 51; count++) {
    const room = await ada.create('chess');
    await ada.must(room, { type: 'sit', seat: 'white' });
    await ada.must(room, { type: 'bot', seat: 'black' });
  }
  expect((await stage.get('/api/lively')).body.rooms[0].room).toBe(quiet.room);
});
