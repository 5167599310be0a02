import { verifyRecord } from '@turnhall/shared/record/verify';
import { expect, test } from 'vitest';
import { politeRace, race } from '../support/race.ts';
import { openStage, refusal } from '../support/stage.ts';
import { accepted } from '../support/visitor.ts';

const extraGames = [race, politeRace];

async function startRace(game, seats, options = {}) {
  const stage = await openStage({ extraGames });
  const { room, ...players } = await stage.table(game, options, seats);
  const host = players[seats[0]];
  await host.must(room, { type: 'start' });
  const state = () => host.state(room);
  /** Each step is a seat and its length, as in `a2`. */
  async function walk(steps) {
    for (const [seat, by] of steps.split(' '))
      accepted(await players[seat].act(room, seat, { type: 'walk', by: Number(by) }));
  }
  const saved = async () => (await stage.get(`/api/rooms/${room}/export?format=json`)).body;
  return { stage, room, ...players, state, walk, saved };
}

test('a game starts once minSeats are filled, and the empty seats are left out', async () => {
  const stage = await openStage({ extraGames });
  const { room, a, d } = await stage.table('race', {}, ['a', 'd']);
  expect(await a.send(room, { type: 'start' })).toMatchObject(refusal('wrong-status', 'too-few-seats'));
  const c = await stage.player('c');
  await c.join(room);
  await c.must(room, { type: 'sit', seat: 'c' });
  await a.must(room, { type: 'start' });
  const { seats, view } = await d.state(room);
  expect(Object.keys(seats).sort()).toEqual(['a', 'c', 'd']);
  expect(view.at).toEqual({ a: 0, c: 0, d: 0 });
  const late = await stage.player('late');
  await late.join(room);
  expect((await late.send(room, { type: 'sit', seat: 'b' })).ok).toBe(false);
});

test('whoever is first alone in a ranking has won, and a false ranking does not verify', async () => {
  const { walk, state, saved } = await startRace('race', ['a', 'b', 'd']);
  await walk('a1 b2 d1 a1 b2 d2 a1 b2');
  expect((await state()).outcome).toEqual({ winner: 'b', reason: 'home', ranking: [['b'], ['a', 'd']] });
  const record = await saved();
  expect(verifyRecord(record, extraGames).ok).toBe(true);
  const forged = JSON.parse(JSON.stringify(record).replaceAll('["a","d"]', '["a"],["d"]'));
  expect(verifyRecord(forged, extraGames)).toMatchObject({ ok: false, fault: 'outcome' });
});

test.each(['race', 'polite-race'])(
  'in %s, a resignation takes out only that side, which comes last however far it got',
  async (game) => {
    const { stage, room, a, b, c, walk, state, saved } = await startRace(game, ['a', 'b', 'c', 'd']);
    await walk('a2 b2 c1 d1 a2');
    await b.must(room, { type: 'resign' });
    expect(await state()).toMatchObject({ status: 'playing', out: ['b'], toAct: ['c'] });
    expect(await b.send(room, { type: 'resign' })).toMatchObject(refusal('wrong-status', 'side-out'));
    await walk('c1 d2');
    await stage.restart();
    const back = await stage.watcher(room, a.identity);
    await stage.watcher(room, c.identity);
    accepted(await back.act(room, 'a', { type: 'walk', by: 2 }));
    expect((await back.state(room)).outcome.ranking).toEqual([['a'], ['d'], ['c'], ['b']]);
    expect(verifyRecord(await saved(), extraGames).ok).toBe(true);
  },
);

test.each(['race', 'polite-race'])('in %s, the last side that stays has won', async (game) => {
  const { room, a, c, walk, state, saved } = await startRace(game, ['a', 'b', 'c']);
  await walk('a2 b1 c2');
  for (const leaver of [a, c]) await leaver.must(room, { type: 'resign' });
  expect((await state()).outcome).toEqual({
    winner: 'b',
    reason: 'resignation',
    ranking: [['b'], ['c'], ['a']],
  });
  expect(verifyRecord(await saved(), extraGames).ok).toBe(true);
});

test('an empty clock takes its side out, and the others keep their time', async () => {
  const { stage, walk, state, saved } = await startRace('race', ['a', 'b', 'c'], { clockSeconds: 20 });
  await walk('a1 b1 c1');
  await stage.clock.advance(25_000);
  await expect.poll(state).toMatchObject({ out: ['a'], toAct: ['b'], clocks: { a: 0, c: 20_000 } });
  await stage.clock.advance(25_000);
  await expect.poll(state).toMatchObject({ outcome: { winner: 'c', reason: 'out-of-time' } });
  expect(verifyRecord(await saved(), extraGames).ok).toBe(true);
});

test('a side that the rules have put out cannot resign, and so keeps its place', async () => {
  const stage = await openStage({
    extraGames: [{ ...race, eliminated: ({ at }) => (at.a === 2 ? ['a'] : []) }],
  });
  const { room, a, b, c } = await stage.table('race', {}, ['a', 'b', 'c']);
  await a.must(room, { type: 'start' });
  for (const [seat, player] of Object.entries({ a, b, c }))
    await player.act(room, seat, { type: 'walk', by: 2 });
  expect((await b.state(room)).eliminated).toEqual(['a']);
  expect(await a.send(room, { type: 'resign' })).toMatchObject(refusal('wrong-status', 'side-out'));
});
