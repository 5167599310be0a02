import { makeJob } from '@turnhall/server/jobs/job-runner';
import { StorageFault } from '@turnhall/server/system/errors';
import { expect, test } from 'vitest';
import { addLeagues } from '../support/league.ts';
import { openStage, refusal } from '../support/stage.ts';

async function openLeague() {
  const stage = await openStage();
  const leagues = addLeagues(stage.service.rooms);
  return { stage, leagues, league: await leagues.open('first') };
}

const resultJob = (id, league, now) =>
  makeJob(id, { kind: 'league', code: league }, { type: 'result', result: id }, now);

test('a log that is no room is made once, and repeats a whole answer after a restart', async () => {
  const { stage, leagues, league } = await openLeague();
  expect(await leagues.open('first')).toBe(league);
  const answers = await Promise.all(['a', 'b', 'a'].map((id) => leagues.send(league, 'ada', id)));
  expect(answers.map(({ v, ticket }) => [v, ticket])).toEqual([
    [1, 1],
    [2, 2],
    [1, 1],
  ]);
  expect(await leagues.send(league, 'cheat', 'a')).toMatchObject(refusal('forbidden'));
  await stage.restart();
  const reopened = addLeagues(stage.service.rooms);
  expect(await reopened.send(league, 'ada', 'b')).toEqual({ ok: true, v: 2, ticket: 2 });
  expect(await reopened.send(league, 'bora', 'b')).toEqual({ ok: true, v: 3, ticket: 3 });
});

test('each audience gets its own patch, under the kind’s name', async () => {
  const { leagues, league } = await openLeague();
  const heard = { ada: [], bora: [] };
  for (const player of Object.keys(heard))
    await leagues.use(league, (live) =>
      live.watch({ player, send: (message) => heard[player].push(message) }),
    );
  await leagues.send(league, 'ada', 'a');
  const update = (patch) => [{ name: 'league:update', payload: { league, v: 1, patch, events: [] } }];
  expect(heard).toEqual({ ada: update({ tickets: 1, mine: 1 }), bora: update({ tickets: 1 }) });
});

test('a code opens only its own kind of log', async () => {
  const { stage, leagues, league } = await openLeague();
  const ada = await stage.player('Ada');
  expect(await ada.join(league)).toMatchObject(refusal('not-found'));
  expect(await leagues.send(await ada.create('chess'), 'ada', 'a')).toMatchObject(refusal('not-found'));
});

test('a commit that finishes a job succeeds once, and otherwise writes nothing', async () => {
  const { stage, league } = await openLeague();
  const { store, clock } = stage;
  await store.commit({ entries: [], jobs: [resultJob('one', league, clock.now())] });
  const finish = (id) =>
    store.commit({ entries: [], finishedJob: 'one', jobs: [resultJob(id, league, clock.now())] });
  expect([await finish('two'), await finish('three')]).toEqual(['stored', 'conflict']);
  expect(await Promise.all(['one', 'two', 'three'].map((id) => store.jobs.has(id)))).toEqual([
    false,
    true,
    false,
  ]);
});

test('a job that was left behind takes effect once, though two copies of its log race for it', async () => {
  const { stage, leagues, league } = await openLeague();
  await stage.store.commit({ entries: [], jobs: [resultJob('one', league, stage.clock.now())] });
  const finish = (registry) =>
    registry.use(league, (live) => live.processor.finishJob('one', { type: 'result', result: 'one' }));
  await Promise.all([leagues, addLeagues(stage.service.rooms), leagues].map(finish));
  await stage.clock.advance(5000);
  expect(await stage.store.log.entries(league, 0)).toHaveLength(1);
  expect(await leagues.results(league)).toEqual(['one']);
});

test('a job that keeps failing waits longer each time, and one whose log is gone is dropped', async () => {
  const { stage, leagues, league } = await openLeague();
  const now = stage.clock.now();
  const unknown = makeJob('stuck', { kind: 'parcel', code: league }, {}, now);
  await stage.store.commit({
    entries: [],
    jobs: [unknown, resultJob('lost', 'NOWHERE', now), resultJob('fine', league, now)],
  });
  await stage.clock.advance(60_000);
  expect(await stage.store.jobs.due(Number.MAX_SAFE_INTEGER, 9)).toMatchObject([
    { id: 'stuck', attempts: 6 },
  ]);
  expect(await leagues.results(league)).toEqual(['fine']);
});

test('a due time that was cleared by a write whose answer was lost is stored again when it is next needed', async () => {
  const stage = await openStage();
  const ada = await stage.player('Ada');
  const room = await ada.create('chess');
  const send = (command) => stage.service.rooms.use(room, (live) => live.intervene(() => command));
  const reserve = (ms) => ({
    type: 'reserve',
    seat: 'white',
    player: ada.identity.player,
    until: stage.clock.now() + ms,
  });
  await send(reserve(10_000));
  const commit = stage.store.commit;
  stage.store.commit = async (change) => {
    stage.store.commit = commit;
    await commit(change);
    throw new StorageFault(new Error('The answer was lost.'));
  };
  expect(await ada.send(room, { type: 'sit', seat: 'white' })).toMatchObject(refusal('unavailable'));
  await send({ ...reserve(20_000), seat: 'black', player: { id: 'bo', name: 'Bo' } });
  expect(await stage.store.snapshots.due('room', stage.clock.now() + 20_000, 10)).toEqual([room]);
});
