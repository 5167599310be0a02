import { StorageFault } from '@turnhall/server/system/errors';
import { games } from '@turnhall/shared/games/list';
import { verifyRecord } from '@turnhall/shared/record/verify';
import { expect, test, vi } from 'vitest';
import { openStage } from '../support/stage.ts';

const PGN = '1. f3 e5 2. g4 Qh4# 0-1\n\n';

const remove = async (stage, { identity: { token } }) =>
  expect((await stage.call('DELETE', '/players/me', { token })).status).toBe(204);
const stateOf = async (stage, room) => (await stage.call('GET', `/rooms/${room}`)).state;
const upload = (stage, { identity: { token } }, body) => stage.call('POST', '/imports', { token, body });
const roomsOf = async ({ store }, { id }) => (await store.rooms.someOf(id, 100)).map(({ code }) => code);

test('it ends every token, cookie, key, code and socket of the player, on every node', async () => {
  const stage = await openStage();
  const other = await stage.otherNode();
  const { token, player, cookie } = await stage.call('POST', '/players', { body: { name: 'Ada' } });
  const { key } = await stage.call('POST', '/players/me/key', { token });
  const { code } = await stage.call('POST', '/players/me/transfer', { token });
  const phone = await other.connect(await stage.call('POST', '/players/recover', { body: { key } }));
  await remove(stage, { identity: { token, player } });
  await expect.poll(() => phone.socket.connected).toBe(false);
  const attempts = await Promise.all([
    other.call('GET', '/players/me', phone.identity),
    other.call('DELETE', '/players/me', { token }),
    other.call('POST', '/players/recover', { headers: { cookie } }),
    other.call('POST', '/players/recover', { body: { key } }),
    other.call('POST', '/players/transfers', { body: { code } }),
  ]);
  expect(attempts.map(({ status }) => status)).toEqual([401, 401, 401, 401, 404]);
});

test('their chat leaves screens, memory and disk, and nobody learns of lines that they could not read', async () => {
  const stage = await openStage();
  const other = await stage.otherNode();
  const { room, white, black } = await stage.chess();
  const [blackElsewhere, fan] = [await other.watcher(room, black.identity), await stage.player('Fan')];
  for (const player of [white, black])
    await player.must(room, { type: 'chat', channel: 'all', text: 'hello' });
  await fan.must(room, { type: 'chat', channel: 'spectators', text: 'psst' });
  await expect.poll(() => blackElsewhere.all('room:chat')).toHaveLength(2);
  await remove(stage, fan);
  await remove(stage, white);
  for (const viewer of [black, blackElsewhere]) {
    await expect.poll(() => viewer.all('room:chat-removed')).toEqual([{ room, from: white.id }]);
    expect((await viewer.join(room)).chat.map(({ from }) => from.id)).toEqual([black.id]);
  }
  await stage.restart();
  expect((await (await stage.connect(black.identity)).join(room)).chat).toHaveLength(1);
});

test('their history does not come back with a room’s next snapshot, nor do they with a rematch', async () => {
  const stage = await openStage();
  const { room, white, black } = await stage.chess();
  await black.must(room, { type: 'resign' });
  await white.must(room, { type: 'offer', what: 'rematch' });
  await remove(stage, white);
  expect((await black.send(room, { type: 'accept', what: 'rematch' })).error.reason).toBe('player-deleted');
  await black.must(room, { type: 'decline', what: 'rematch' });
  await stage.restart();
  expect([await roomsOf(stage, white), await roomsOf(stage, black)]).toEqual([[], [room]]);
  expect((await stateOf(stage, room)).seats.white.player.name).toBe('white');
});

test('their tables close, their seats at others’ are freed, and their games against bots end', async () => {
  const stage = await openStage();
  const other = await stage.otherNode();
  const { room: visited, odd1: host, even1: ada } = await stage.table('odds', {}, ['odd1', 'even1']);
  const [table, solo, show] = [
    await ada.create('chess'),
    await ada.create('chess'),
    await ada.create('odds', { goal: 999 }),
  ];
  await ada.must(solo, { type: 'sit', seat: 'white' });
  await ada.must(solo, { type: 'bot', seat: 'black' });
  await ada.must(show, { type: 'start' });
  await remove(other, ada);
  const outcomes = [table, solo, show].map(async (room) => (await stateOf(stage, room)).outcome);
  expect(await Promise.all(outcomes)).toEqual([
    { reason: 'aborted' },
    { reason: 'abandoned' },
    { reason: 'abandoned' },
  ]);
  expect((await host.state(visited)).seats.even1).toEqual({ team: 'even' });
  expect((await stage.call('GET', '/rooms?status=lobby')).rooms.map(({ room }) => room)).toEqual([visited]);
});

test.each([
  [['e4'], { reason: 'aborted' }],
  [['e4', 'e5'], { winner: 'black', reason: 'resignation' }],
])(
  'after %j their opponent does not wait for them, and the record passes its check',
  async (moves, outcome) => {
    const stage = await openStage();
    const { room, white, black, play } = await stage.chess({ turnDays: 14 });
    await play(...moves);
    await remove(await stage.otherNode(), white);
    expect((await black.state(room)).outcome).toEqual(outcome);
    expect(verifyRecord((await stage.get(`/api/rooms/${room}/export?format=json`)).body, games).ok).toBe(
      true,
    );
  },
);

test('a team-mate plays on with a bot', async () => {
  const stage = await openStage();
  const { room, odd1, odd2 } = await stage.table('odds', {}, ['odd1', 'odd2', 'even1']);
  await odd1.must(room, { type: 'start' });
  await remove(stage, odd1);
  const { status, seats } = await odd2.state(room);
  expect([status, seats.odd1]).toEqual(['playing', { team: 'odd', bot: 'normal' }]);
});

test('their imports go, even one that is being watched, and other people’s stay', async () => {
  const stage = await openStage();
  const other = await stage.otherNode();
  const [ada, bora] = [await stage.player('Ada'), await stage.player('Bora')];
  const { games: imported } = await upload(stage, ada, PGN.repeat(120));
  const [{ room: kept }] = (await upload(stage, bora, PGN)).games;
  await other.watcher(imported[0].room);
  await remove(stage, ada);
  await expect.poll(async () => (await other.get(`/api/rooms/${imported[0].room}`)).status).toBe(404);
  for (const { room } of imported) expect(await stage.store.log.entries(room, 0)).toEqual([]);
  expect((await stateOf(other, kept)).status).toBe('ended');
});

test('an import that is under way takes back what it stored after the deletion', async () => {
  const stage = await openStage();
  const ada = await stage.player('Ada');
  const commit = stage.store.commit;
  let room;
  vi.spyOn(stage.store, 'commit').mockImplementationOnce(async (first) => {
    room = first.created[0].row.code;
    await remove(stage, ada);
    return commit(first);
  });
  expect((await upload(stage, ada, PGN)).status).toBe(401);
  expect((await stage.get(`/api/rooms/${room}`)).status).toBe(404);
});

test('a deletion that a failure cuts short is finished after a restart', async () => {
  const stage = await openStage();
  const ada = await stage.player('Ada');
  const rooms = [await ada.create('chess'), (await upload(stage, ada, PGN)).games[0].room];
  vi.spyOn(stage.store, 'commit').mockRejectedValue(new StorageFault('The disk is full.'));
  await remove(stage, ada);
  expect((await stage.call('GET', '/players/me', ada.identity)).status).toBe(401);
  expect((await roomsOf(stage, ada)).sort()).toEqual([...rooms].sort());
  await stage.restart();
  await stage.soon(() => stage.store.jobs.has(`erasure:${ada.id}`)).toBe(false);
  expect((await stateOf(stage, rooms[0])).status).toBe('ended');
  expect([await stateOf(stage, rooms[1]), await roomsOf(stage, ada)]).toEqual([undefined, []]);
});
