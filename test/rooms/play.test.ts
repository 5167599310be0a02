import { commitTo } from '@turnhall/shared/chance/fairness';
import { expect, test } from 'vitest';
import { openStage, refusal } from '../support/stage.ts';

const move = (text) => ({ type: 'move', move: text });
const choose = (number) => ({ type: 'choose', number });

test('everyone gets each move as a small patch, and a latecomer gets the state and the missed events', async () => {
  const stage = await openStage();
  const { room, white, play } = await stage.chess();
  const watcher = await stage.watcher(room);
  await play('f3', 'e5', 'g4', 'Qh4');
  const state = await watcher.state(room);
  expect(state).toMatchObject({
    status: 'ended',
    toAct: [],
    outcome: { winner: 'black', reason: 'checkmate' },
  });
  const [first] = watcher.all('room:update');
  expect(Object.keys(first.patch).sort()).toEqual(['acted', 'toAct', 'turn', 'undoable', 'view']);
  expect(first.events).toEqual([{ type: 'move', seat: 'white', uci: 'f2f3', san: 'f3', v: 3 }]);
  const late = await (await stage.connect()).join(room, 4);
  expect(late.state).toEqual(await white.state(room));
  expect(late.events.map(({ san, type }) => san ?? type)).toEqual(['g4', 'Qh4#', 'end']);
  expect((await stage.get(`/api/rooms/${room}`)).body).toEqual({ v: 6, state });
});

test('a refused move names its cause and changes nothing', async () => {
  const { room, white, black } = await (await openStage()).chess();
  expect(await white.act(room, 'white', move('a1a3'))).toMatchObject(
    refusal('illegal-action', 'path-blocked'),
  );
  expect(await black.act(room, 'black', move('e5'))).toMatchObject(refusal('not-your-turn'));
  expect(await white.act(room, 'white', { type: 'fly' })).toMatchObject(refusal('bad-request'));
  expect(await white.ask('room:version', { room })).toMatchObject({ v: 2 });
});

test('an impossible FEN is refused with its cause, and makes no room', async () => {
  const stage = await openStage();
  const ada = await stage.player('Ada');
  const answer = await ada.ask('room:create', {
    game: 'chess',
    options: { fen: 'k7/8/8/8/8/8/8/K6K w - - 0 1' },
  });
  expect(answer).toMatchObject(refusal('bad-request'));
  expect(answer.error.message).toMatch(/fen.*king/i);
  expect((await stage.get('/api/rooms')).body).toEqual({ rooms: [] });
});

test('room:legal lists the actions of the caller’s own seats that may act', async () => {
  const { room, white, black } = await (await openStage()).chess();
  const { turn, actions } = await white.ask('room:legal', { room });
  expect([turn, actions.white.length]).toEqual([1, 20]);
  expect((await black.ask('room:legal', { room })).actions).toEqual({});
});

test('of two moves for one turn, one commits, the other is refused, and all views agree', async () => {
  const stage = await openStage();
  const { room, white, black } = await stage.chess();
  const otherTab = await stage.watcher(room, white.identity);
  const answers = await Promise.all([
    white.send(room, { type: 'act', seat: 'white', turn: 1, action: move('e4') }),
    otherTab.send(room, { type: 'act', seat: 'white', turn: 1, action: move('d4') }),
  ]);
  expect(answers.map((answer) => answer.error?.code).sort()).toEqual(['stale-turn', undefined]);
  expect(await otherTab.state(room)).toEqual(await black.state(room));
  expect(await white.state(room)).toEqual(await black.state(room));
});

test('seats that choose at the same time share a turn, and each team sees only its own choices', async () => {
  const stage = await openStage();
  const { room, odd1: odd, even1: even } = await stage.table('odds', { goal: 1 }, ['odd1', 'even1']);
  const watcher = await stage.watcher(room);
  await odd.must(room, { type: 'start' }, 'start');
  const act = (player, seat) => player.must(room, { type: 'act', seat, turn: 1, action: choose(1) });
  await Promise.all([act(odd, 'odd1'), act(odd, 'odd2'), act(even, 'even1')]);
  expect(await odd.state(room)).toMatchObject({ turn: 1, toAct: ['even2'] });
  expect((await odd.state(room)).view.chosen).toEqual({ odd1: 1, odd2: 1 });
  expect((await even.state(room)).view.chosen).toEqual({ even1: 1 });
  const before = await watcher.state(room);
  expect(before.view.chosen).toEqual({});
  expect(Object.keys(before.fairness)).toEqual(['commitment', 'ids']);
  await act(even, 'even2');
  expect(commitTo((await watcher.state(room)).fairness.seed)).toBe(before.fairness.commitment);
  expect(watcher.rooms[room].events.map(({ type }) => type)).toEqual(['start', 'round', 'end']);
});

test('a long history comes in pages that end with a version', async () => {
  const stage = await openStage();
  const { room, ...players } = await stage.table('odds', { goal: 999 }, ['odd1', 'even1']);
  const { odd1 } = players;
  await odd1.must(room, { type: 'start' });
  for (let turn = 1; turn <= 400; turn++) {
    const choose = (seat) =>
      players[`${seat.slice(0, -1)}1`].must(room, {
        type: 'act',
        seat,
        turn,
        action: { type: 'choose', number: 0 },
      });
    await Promise.all(['odd1', 'odd2', 'even1', 'even2'].map(choose));
  }
  const first = await odd1.ask('room:join', { room });
  const seen = odd1.rooms[room].events;
  const second = await odd1.ask('room:events', { room, since: first.events.at(-1).v });
  expect([first.more, second.more]).toEqual([true, undefined]);
  expect([...first.events, ...second.events]).toEqual(seen);
});
