import { expect, test } from 'vitest';
import { openStage, refusal } from '../support/stage.ts';

const offer = (what) => ({ type: 'offer', what });
const accept = (what) => ({ type: 'accept', what });

test('a draw needs the other side’s word', async () => {
  const stage = await openStage();
  const { room, white, black, play } = await stage.chess();
  await play('e4');
  await white.must(room, offer('draw'));
  expect(await white.send(room, accept('draw'))).toMatchObject(refusal('wrong-status', 'no-offer'));
  expect(await (await stage.player('Eve')).send(room, accept('draw'))).toMatchObject(refusal('forbidden'));
  await black.must(room, accept('draw'));
  expect((await white.state(room)).outcome).toEqual({ reason: 'agreement' });
});

test('a draw offer outlives the offerer’s move, and the opponent’s move declines it', async () => {
  const { room, white, play } = await (await openStage()).chess();
  await play('a3', 'a6');
  await white.must(room, offer('draw'));
  await play('e4');
  expect((await white.state(room)).offers).toEqual({ draw: 'white' });
  await play('e5');
  expect((await white.state(room)).offers).toBeUndefined();
});

test('a declined offer cannot be made again until the next move', async () => {
  const { room, white, black, play } = await (await openStage()).chess();
  await play('a3', 'a6');
  await white.must(room, offer('draw'));
  await black.must(room, { type: 'decline', what: 'draw' });
  expect(await white.send(room, offer('draw'))).toMatchObject(refusal('wrong-status', 'offered-already'));
  await play('e4');
  expect(await white.send(room, offer('draw'))).toMatchObject({ ok: true });
});

test.each([
  ['black', 'white', 1, 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1'],
  ['white', 'black', 2, 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'],
])(
  'a takeback for %s undoes that side’s last move, and the turn still rises',
  async (asker, other, plies, fen) => {
    const table = await (await openStage()).chess();
    const { room } = table;
    await table.play('e4', 'e5');
    await table[asker].must(room, offer('takeback'));
    await table[other].must(room, accept('takeback'));
    expect(await table.white.state(room)).toMatchObject({ turn: 4, toAct: [asker], view: { fen } });
    expect(table.white.rooms[room].events.at(-1)).toMatchObject({ type: 'takeback', plies });
  },
);

test('there is nothing to take back before one has moved', async () => {
  const { room, black, play } = await (await openStage()).chess();
  await play('e4');
  expect(await black.send(room, offer('takeback'))).toMatchObject(
    refusal('wrong-status', 'nothing-to-take-back'),
  );
});

test('a game can be aborted until both sides have moved', async () => {
  const stage = await openStage();
  const early = await stage.chess();
  await early.play('e4');
  await early.white.must(early.room, { type: 'abort' });
  expect((await early.black.state(early.room)).outcome).toEqual({ reason: 'aborted' });
  const late = await stage.chess();
  await late.play('e4', 'e5');
  expect(await late.white.send(late.room, { type: 'abort' })).toMatchObject(refusal('wrong-status'));
});

test('a rematch makes exactly one room, already started, with the colours swapped', async () => {
  const stage = await openStage();
  const { room, white, black } = await stage.chess({ clock: { initialSeconds: 60, incrementSeconds: 1 } });
  expect(await white.send(room, offer('rematch'))).toMatchObject(refusal('wrong-status'));
  await white.must(room, { type: 'resign' });
  await Promise.all([white, black, white, black].map((player) => player.must(room, offer('rematch'))));
  const { rematch, outcome, options } = await white.state(room);
  expect(outcome).toEqual({ winner: 'black', reason: 'resignation' });
  expect((await stage.get('/api/rooms')).body.rooms).toHaveLength(2);
  const { state, events } = await white.join(rematch);
  expect(state).toMatchObject({ status: 'playing', options, seats: { white: { player: { id: black.id } } } });
  expect(events).toEqual([{ type: 'start', v: 2 }]);
  expect(await white.act(rematch, 'black', { type: 'move', move: 'e5' })).toMatchObject(
    refusal('not-your-turn'),
  );
});

test('a team resigns when all its people have, and one offer opens the rematch as a lobby', async () => {
  const { room, odd1, odd2, even1 } = await (await openStage()).table('odds', {}, ['odd1', 'odd2', 'even1']);
  await odd1.must(room, { type: 'start' });
  for (const command of [offer('draw'), offer('takeback'), { type: 'claim' }]) {
    expect(await odd1.send(room, command)).toMatchObject(refusal('forbidden', 'not-in-this-game'));
  }
  await odd1.must(room, { type: 'resign' });
  expect(await odd2.state(room)).toMatchObject({ status: 'playing', resigned: [odd1.id] });
  await odd2.must(room, { type: 'resign' });
  await odd2.must(room, offer('rematch'));
  const ended = await even1.state(room);
  expect(ended.outcome).toEqual({ winner: 'even', reason: 'resignation' });
  const { state } = await even1.join(ended.rematch);
  expect(state).toMatchObject({ status: 'lobby', host: odd2.id });
  expect(state.fairness.commitment).not.toBe(ended.fairness.commitment);
});
