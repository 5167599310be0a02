import { DAY_MS } from '@turnhall/shared/contract/game';
import { expect, test } from 'vitest';
import { openStage, refusal } from '../support/stage.ts';
import { accepted } from '../support/visitor.ts';

const listOf = async (stage, { identity }) => (await stage.call('GET', '/players/me/rooms', identity)).rooms;

test.each([{ turnDays: 3 }, {}, { clock: { initialSeconds: 60, incrementSeconds: 0 } }])(
  'with %j, the list says whose turn it is and by when, after every move and on any node',
  async (options) => {
    const stage = await openStage();
    const other = await stage.otherNode();
    const { room, white, black, play } = await stage.chess(options);
    for (const [move, next, waiting] of [
      ['e4', black, white],
      ['e5', white, black],
      ['Nf3', black, white],
    ]) {
      await play(move);
      const { deadline, view, turn } = await next.state(room);
      const [[own], [theirs]] = [await listOf(other, next), await listOf(other, waiting)];
      expect([own.yourTurn, own.deadline, own.view, own.turn]).toEqual([true, deadline, view, turn]);
      expect([theirs.yourTurn, theirs.deadline, theirs.view]).toEqual([false, deadline, undefined]);
    }
  },
);

test('a row shows no other team’s secret, and a seat that has chosen is not waited for', async () => {
  const stage = await openStage();
  const { room, odd1, even1, even2 } = await stage.table('odds', {}, ['odd1', 'even1', 'even2']);
  await odd1.must(room, { type: 'start' });
  accepted(await even1.act(room, 'even1', { type: 'choose', number: 1 }));
  const rows = await Promise.all([odd1, even1, even2].map(async (each) => (await listOf(stage, each))[0]));
  expect(rows.map(({ yourTurn, view }) => [yourTurn, view?.chosen])).toEqual([
    [true, {}],
    [false, undefined],
    [true, { even1: 1 }],
  ]);
});

test('slow games and their lobbies are in no memory and have no timer, though they are listed and tidied', async () => {
  const stage = await openStage();
  const timers = stage.clock.pending;
  const { room, white, black, play } = await stage.chess({ turnDays: 5 });
  await play('e4');
  await white.create('chess', { turnDays: 5 });
  for (const player of [white, black]) await player.ask('room:leave', { room });
  await stage.clock.advance(7000);
  await stage.passTime(2 * DAY_MS);
  expect(await listOf(stage, white)).toHaveLength(2);
  expect([stage.service.rooms.loaded, stage.clock.pending]).toEqual([0, timers]);
});

test('the deadline in the list has a long outage given back', async () => {
  const stage = await openStage();
  const { black, white, room, play } = await stage.chess({ turnDays: 3 });
  await play('e4');
  const { deadline } = await white.state(room);
  await stage.restart(DAY_MS);
  expect((await listOf(stage, black))[0].deadline.at).toBe(deadline.at + DAY_MS);
});

test('inbox:changed follows an unlisted room from its making to its rematch, on any node, for its people alone', async () => {
  const stage = await openStage();
  const other = await stage.otherNode();
  const [ada, bora, eve] = [await stage.player('Ada'), await stage.player('Bora'), await other.player('Eve')];
  const phone = await other.connect(ada.identity);
  for (const watcher of [phone, eve]) accepted(await watcher.ask('inbox:watch', {}));
  async function expectNews(...rooms) {
    await stage
      .soon(() => phone.all('inbox:changed').flatMap((news) => news.rooms))
      .toEqual(expect.arrayContaining(rooms));
    phone.heard.length = 0;
  }
  const room = await ada.create('chess', { turnDays: 1 }, { listed: false });
  await expectNews(room);
  for (const [player, command] of [
    [ada, { type: 'sit', seat: 'black' }],
    [bora, { type: 'sit', seat: 'white' }],
    [bora, { type: 'act', seat: 'white', turn: 1, action: { type: 'move', move: 'e4' } }],
    [bora, { type: 'resign' }],
  ]) {
    await player.must(room, command);
    await expectNews(room);
  }
  for (const player of [ada, bora]) await player.must(room, { type: 'offer', what: 'rematch' });
  const [rematch] = await listOf(stage, ada);
  await expectNews(rematch.room);

  accepted(await phone.ask('inbox:watch', { on: false }));
  const witness = await other.connect(bora.identity);
  await witness.ask('inbox:watch', {});
  await ada.must(rematch.room, { type: 'abort' });
  await stage.soon(() => witness.all('inbox:changed')).toHaveLength(1);
  await phone.ask('hall:watch', { on: false });
  expect([phone.heard, eve.heard]).toEqual([[], []]);
});

test('someone who loses their seat hears of it, and nobody watches without a token', async () => {
  const stage = await openStage();
  const { room, odd1: host, even1: guest } = await stage.table('odds', {}, ['odd1', 'even1']);
  await stage.clock.advance(1000);
  await guest.ask('inbox:watch', {});
  await host.must(room, { type: 'kick', seat: 'even1' });
  await stage.soon(() => guest.all('inbox:changed')).toEqual([{ rooms: [room] }]);
  expect(await listOf(stage, guest)).toEqual([]);
  expect(await (await stage.connect()).ask('inbox:watch', {})).toMatchObject(refusal('unauthorized'));
});

test('reading lists counts against the address’s history', async () => {
  const stage = await openStage({ env: { RATE_LIMITS: 'on', RATE_ADDRESS_HISTORY: '40' } });
  const ada = await stage.player('Ada');
  for (const game of ['chess', 'heroes']) await ada.create(game);
  expect(await listOf(stage, ada)).toHaveLength(2);
  expect((await stage.call('GET', '/players/me/rooms', ada.identity)).error.reason).toBe(
    'rate-address-history',
  );
});
