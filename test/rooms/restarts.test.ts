import { games } from '@turnhall/shared/games/list';
import { verifyRecord } from '@turnhall/shared/record/verify';
import { expect, test } from 'vitest';
import { odds } from '../support/odds.ts';
import { openStage, refusal } from '../support/stage.ts';

const DAY = 86_400_000;
const NF3 = { type: 'act', seat: 'white', turn: 3, action: { type: 'move', move: 'Nf3' } };

/** White is to move, with `leftMs` of a minute on the clock. */
async function whiteToMove(stage, leftMs) {
  const table = await stage.chess({ clock: { initialSeconds: 60, incrementSeconds: 0 } });
  await table.play('e4', 'e5');
  await stage.clock.advance(60_000 - leftMs);
  return table;
}

const timeLeft = ({ state, now }) => state.deadline.at - now;

test.each([500, 2500, 60_000])(
  'a restart of %i ms, and the time to reconnect, cost the mover nothing',
  async (downMs) => {
    const stage = await openStage();
    const { room, white, black } = await whiteToMove(stage, 1000);
    await stage.restart(downMs);
    await stage.clock.advance(1500);
    const opponent = await stage.watcher(room, black.identity);
    await stage.clock.advance(1500);
    expect((await opponent.state(room)).status).toBe('playing');
    expect(timeLeft(await (await stage.connect(white.identity)).join(room))).toBe(1000);
    await stage.clock.advance(1000);
    expect((await opponent.state(room)).outcome).toEqual({ winner: 'black', reason: 'timeout' });
  },
);

test('a move that is sent again after a restart is in time, and the opponent’s way back is free too', async () => {
  const stage = await openStage();
  const { room, white, black } = await whiteToMove(stage, 1000);
  await stage.restart(2000);
  await stage.clock.advance(2000);
  await (await stage.connect(white.identity)).must(room, NF3);
  await stage.clock.advance(2000);
  const joined = await (await stage.connect(black.identity)).join(room);
  expect([joined.state.clocks.white, timeLeft(joined)]).toEqual([1000, 60_000]);
});

test('someone who does not come back is waited for ten seconds, and leaving again buys no more', async () => {
  const stage = await openStage();
  const [gone, sly] = [await whiteToMove(stage, 60_000), await whiteToMove(stage, 1000)];
  await stage.restart(2000);
  for (let second = 0; second < 9; second++) {
    await stage.clock.advance(1000);
    await (await stage.watcher(sly.room, sly.white.identity)).ask('room:leave', { room: sly.room });
  }
  const statusOf = async ({ room }) => (await stage.get(`/api/rooms/${room}`)).body.state.status;
  expect(await Promise.all([gone, sly].map(statusOf))).toEqual(['playing', 'playing']);
  await stage.clock.advance(1000);
  expect(await Promise.all([gone, sly].map(statusOf))).toEqual(['ended', 'ended']);
});

test('rooms of a game that was missing for one start go on when it is back, with their time', async () => {
  const extraGames = [{ ...odds, id: 'evens' }];
  const stage = await openStage({ extraGames });
  const { room, odd1, even1 } = await stage.table('evens', { turnSeconds: 30 }, ['odd1', 'even1']);
  await odd1.must(room, { type: 'start' });
  const missing = extraGames.pop();
  await stage.restart();
  await stage.clock.advance(100_000);
  expect(stage.logged.filter((line) => line.includes('A room has stopped'))).toHaveLength(1);
  extraGames.push(missing);
  await stage.restart();
  for (const { identity } of [odd1, even1]) await stage.watcher(room, identity);
  const timeouts = async () =>
    (await stage.store.log.entries(room, 0)).filter(({ events }) => /timeout/.test(events));
  await stage.clock.advance(29_000);
  expect(await timeouts()).toHaveLength(0);
  await stage.clock.advance(1000);
  expect(await timeouts()).toHaveLength(1);
});

test('one pass removes every room that is past its retention', async () => {
  const stage = await openStage({ env: { RETENTION_DAYS: '1' } });
  const ada = await stage.player('Ada');
  const body = `${'1. e4 *\n'.repeat(450)}${'Nf3 Nf6 Ng1 Ng8 '.repeat(700)}*`;
  const headers = { authorization: `Bearer ${ada.identity.token}` };
  const { games: stored } = await (
    await fetch(`${stage.url}/api/imports`, { method: 'POST', body, headers })
  ).json();
  await stage.restart(DAY);
  await stage.clock.advance(60_000);
  const rows = await Promise.all(stored.map(({ room }) => stage.store.log.entries(room, 0)));
  expect([stored.length, rows.flat().length]).toEqual([451, 0]);
});

test('a game that nobody has touched for 90 days ends with no result, unless someone is looking', async () => {
  const stage = await openStage({ env: { RETENTION_DAYS: '30' } });
  const [left, watched, touched] = [await stage.chess(), await stage.chess(), await stage.chess()];
  await stage.restart(89 * DAY);
  await (await stage.connect(touched.white.identity)).must(touched.room, { ...NF3, turn: 1 });
  await stage.restart(DAY);
  await stage.watcher(watched.room);
  await stage.clock.advance(60_000);
  const outcomeOf = async ({ room }) => (await stage.get(`/api/rooms/${room}`)).body.state.outcome;
  expect(await Promise.all([left, watched, touched].map(outcomeOf))).toEqual([
    { reason: 'abandoned' },
    undefined,
    undefined,
  ]);
  const saved = await fetch(`${stage.url}/api/rooms/${left.room}/export`);
  expect(await saved.text()).toContain('No result. Nobody came back to finish the game.');
  expect(verifyRecord((await stage.get(`/api/rooms/${left.room}/export?format=json`)).body, games).ok).toBe(
    true,
  );
});

test('a query that can never work is not called safe to send again, and spoils no other room’s commit', async () => {
  const stage = await openStage();
  const [broken, sound] = [await stage.chess(), await stage.chess()];
  const { commit } = stage.store;
  const held = [];
  stage.store.commit = (change) =>
    new Promise((resolve) => {
      const [entry] = change.entries;
      held.push(() =>
        resolve(commit(entry.code === broken.room ? { entries: [{ ...entry, v: null }] } : change)),
      );
      if (held.length === 2) for (const release of held) release();
    });
  const answers = await Promise.all(
    [broken, sound].map(({ room, white }) => white.send(room, { ...NF3, turn: 1 })),
  );
  stage.store.commit = commit;
  expect(answers).toMatchObject([refusal('unavailable', 'room-stopped'), { ok: true }]);
  await stage.backend.execute('alter table rooms rename column summary to gone');
  // SQLite learns of another connection's new schema with its next query.
  await stage.player('Ada');
  expect((await stage.get('/api/rooms')).body.error.reason).toBe('server-fault');
  await stage.backend.execute('alter table rooms rename column gone to summary');
});
