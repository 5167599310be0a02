import { systemEntropy } from '@turnhall/server/system/entropy';
import { expect, test } from 'vitest';
import { openStage, refusal } from '../support/stage.ts';

const holders = ({ seats }) =>
  Object.fromEntries(Object.entries(seats).map(([id, { player }]) => [id, player?.name]));

test('a new room is a lobby with its defaults filled in, and joining only watches', async () => {
  const stage = await openStage();
  const ada = await stage.player('Ada');
  const { room } = await ada.ask('room:create', { game: 'chess' });
  const { v, state, events, chat } = await ada.join(`  ${room.toLowerCase()} `);
  expect({ v, events, chat }).toEqual({ v: 0, events: [], chat: [] });
  expect(state).toEqual({
    game: 'chess',
    rulesVersion: 1,
    policy: {
      draws: true,
      takebacks: true,
      aborts: true,
      claims: true,
      standIns: false,
      rematch: 'agreed',
      start: 'when-seated',
      seats: 'open',
      noShow: 'abort',
      host: 'stays',
      rated: false,
    },
    playedFor: {},
    missed: {},
    acted: [],
    options: { rules: 'standard', fen: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1' },
    listed: false,
    status: 'lobby',
    host: ada.id,
    seats: { white: { team: 'white' }, black: { team: 'black' } },
    turn: 0,
    toAct: [],
  });
});

test('chess starts by itself when both seats are filled', async () => {
  const { room, white } = await (await openStage()).chess();
  expect(await white.state(room)).toMatchObject({
    status: 'playing',
    toAct: ['white'],
    view: { score: { white: 38 } },
  });
});

test('of two people who reach for one seat, one gets it', async () => {
  const stage = await openStage();
  const [ada, bo] = [await stage.player('Ada'), await stage.player('Bo')];
  const room = await ada.create('chess');
  const answers = await Promise.all(
    [ada, bo].map((each) => each.send(room, { type: 'team', team: 'white' })),
  );
  expect(answers.map((answer) => answer.error?.code).sort()).toEqual(['seat-taken', undefined]);
});

test('a player may hold several seats of one team only, and `team` moves them across', async () => {
  const { room, odd1: ada } = await (await openStage()).table('odds', {}, ['odd1']);
  await ada.must(room, { type: 'sit', seat: 'odd2' });
  expect(await ada.send(room, { type: 'sit', seat: 'even1' })).toMatchObject(
    refusal('forbidden', 'other-team'),
  );
  await ada.must(room, { type: 'team', team: 'even' });
  expect(holders(await ada.state(room))).toEqual({ even1: 'odd1' });
  await ada.must(room, { type: 'stand' });
  expect(holders(await ada.state(room))).toEqual({});
});

test('only the host kicks, sets options and starts, and empty seats are dealt out', async () => {
  const { room, odd1: host, even1: guest } = await (await openStage()).table('odds', {}, ['odd1', 'even1']);
  for (const command of [
    { type: 'kick', seat: 'odd1' },
    { type: 'options', options: {} },
    { type: 'start' },
  ]) {
    expect(await guest.send(room, command)).toMatchObject(refusal('forbidden', 'not-host'));
  }
  await host.must(room, { type: 'options', options: { goal: 5 } });
  await host.must(room, { type: 'kick', seat: 'even1' });
  await guest.must(room, { type: 'sit', seat: 'even2' });
  await host.must(room, { type: 'start' });
  const state = await guest.state(room);
  expect(state.options).toEqual({ goal: 5, turnSeconds: 0 });
  expect(holders(state)).toEqual({ odd1: 'odd1', odd2: 'odd1', even1: 'even1', even2: 'even1' });
  expect(await guest.send(room, { type: 'team', team: 'odd' })).toMatchObject(refusal('wrong-status'));
});

test.each(['__proto__', 'constructor', 'purple'])('%s is no seat and no team', async (name) => {
  const { room, odd1 } = await (await openStage()).table('odds', {}, ['odd1']);
  for (const type of ['sit', 'stand', 'kick', 'team']) {
    expect(await odd1.send(room, { type, seat: name, team: name })).toMatchObject(refusal('bad-request'));
  }
});

test('a new name shows in the seat', async () => {
  const stage = await openStage();
  const { room, white } = await stage.chess();
  const headers = { authorization: `Bearer ${white.identity.token}` };
  await fetch(`${stage.url}/api/players/me`, { method: 'PATCH', headers, body: '{"name":"세종"}' });
  await white.must(room, { type: 'rename' });
  expect(holders(await white.state(room))).toEqual({ white: '세종', black: 'black' });
});

test('a code that is taken is drawn again', async () => {
  const codes = ['BBBBBB', 'BBBBBB', 'CCCCCC'];
  const stage = await openStage({ entropy: { ...systemEntropy, roomCode: () => codes.shift() } });
  const ada = await stage.player('Ada');
  expect([await ada.create('chess'), await ada.create('odds')]).toEqual(['BBBBBB', 'CCCCCC']);
});
