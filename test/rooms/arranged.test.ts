import { chess } from '@turnhall/shared/games/chess/game';
import { expect, test } from 'vitest';
import { addLeagues, leagueGame } from '../support/league.ts';
import { odds } from '../support/odds.ts';
import { openStage, refusal } from '../support/stage.ts';

const offerRematch = { type: 'offer', what: 'rematch' };

const stateOf = async (player, room) => (await player.join(room)).state;

async function arrangeGame(game = chess, env = {}) {
  const stage = await openStage({ env });
  const leagues = addLeagues(stage.service.rooms);
  const league = await leagues.open('league');
  const [ada, bora] = [await stage.player('Ada'), await stage.player('Bora')];
  const people = [
    { ...ada.identity.player, member: 'm1' },
    { ...bora.identity.player, member: 'm2' },
  ];
  const arrangement = leagueGame(league, game, people, stage.clock.now() + 30_000);
  const arrange = () => stage.service.rooms.arrange(game, arrangement, { creator: league, id: 'round 1' });
  return { stage, leagues, league, ada, bora, arrange, room: await arrange() };
}

test('an arranged game is made once, seats only its people, starts when both sit, and reports its result', async () => {
  const { stage, leagues, league, ada, bora, arrange, room } = await arrangeGame();
  expect(await Promise.all([arrange(), arrange()])).toEqual([room, room]);
  expect((await stage.get('/api/players/me/rooms', bora.identity.token)).body.rooms).toMatchObject([
    { room },
  ]);
  for (const other of [bora, await stage.player('Eve')])
    expect(await other.send(room, { type: 'sit', seat: 'white' })).toMatchObject(
      refusal('seat-taken', 'seat-reserved'),
    );
  await ada.must(room, { type: 'sit', seat: 'white' });
  await bora.must(room, { type: 'team', team: 'black' });
  expect(await stateOf(ada, room)).toMatchObject({
    status: 'playing',
    host: '',
    seats: { white: { reserved: { name: 'Ada', member: 'm1' } } },
  });
  expect(await ada.send(room, { type: 'abort' })).toMatchObject(refusal('forbidden', 'not-in-this-game'));
  await ada.must(room, { type: 'resign' });
  await expect
    .poll(() => leagues.results(league))
    .toEqual([
      {
        room,
        game: 'chess',
        outcome: { winner: 'black', reason: 'resignation' },
        played: true,
        rated: true,
        seats: {
          white: { team: 'white', player: ada.id, member: 'm1', name: 'Ada' },
          black: { team: 'black', player: bora.id, member: 'm2', name: 'Bora' },
        },
      },
    ]);
});

test('one sitting takes all of a person’s seats, and gives the dice their share', async () => {
  const { ada, bora, room } = await arrangeGame(odds);
  await ada.ask('room:command', { room, id: 'from ada', command: { type: 'sit', seat: 'odd2' } });
  await bora.ask('room:command', { room, id: 'from bora', command: { type: 'team', team: 'even' } });
  expect(await stateOf(ada, room)).toMatchObject({
    status: 'playing',
    seats: { odd1: { player: { id: ada.id } }, even2: { player: { id: bora.id } } },
    fairness: { ids: ['from ada', 'from bora'] },
  });
});

test('someone who does not come forfeits, with the room unloaded, and the room stays readable', async () => {
  const { stage, league, ada, room } = await arrangeGame();
  await ada.must(room, { type: 'sit', seat: 'white' });
  await stage.restart(600_000);
  const leagues = addLeagues(stage.service.rooms);
  await stage.clock.advance(29_000);
  expect(await leagues.results(league)).toEqual([]);
  await stage.clock.advance(5000);
  const outcome = { winner: 'white', reason: 'forfeit' };
  await expect.poll(() => leagues.results(league)).toMatchObject([{ outcome, played: false, rated: false }]);
  stage.clock.jump(7_200_000);
  await stage.clock.advance(61_000);
  expect((await stage.get(`/api/rooms/${room}`)).body.state.outcome).toEqual(outcome);
  expect(await (await fetch(`${stage.url}/api/rooms/${room}/export?lang=en`)).text()).toContain(
    'did not show up',
  );
});

test('a result outlives its room', async () => {
  const { stage, room } = await arrangeGame(chess, { RETENTION_DAYS: '1' });
  await stage.clock.advance(40_000);
  stage.clock.jump(2 * 86_400_000);
  await stage.clock.advance(61_000);
  expect(await stage.store.snapshots.read('room', room)).toBeUndefined();
  const again = { room, arranged_by: '', ended_at: 0, result: '' };
  expect(await stage.store.commit({ entries: [], results: [again] })).toBe('conflict');
});

async function openRematch() {
  const stage = await openStage();
  const { room, odd2, even1 } = await stage.table('odds', {}, ['odd2', 'even1']);
  await odd2.must(room, { type: 'start' });
  await odd2.must(room, { type: 'resign' });
  await odd2.must(room, offerRematch);
  return { stage, room, odd2, even1, rematch: (await stateOf(odd2, room)).rematch };
}

test('a team game’s rematch keeps the seats that people chose, for a minute', async () => {
  const { stage, odd2, even1, rematch } = await openRematch();
  expect((await stateOf(odd2, rematch)).seats).toEqual({
    odd1: { team: 'odd' },
    odd2: { team: 'odd', reserved: odd2.identity.player },
    even1: { team: 'even', reserved: even1.identity.player },
    even2: { team: 'even' },
  });
  const watcher = await stage.player('Watcher');
  await watcher.must(rematch, { type: 'team', team: 'even' });
  expect(await watcher.send(rematch, { type: 'sit', seat: 'even1' })).toMatchObject(refusal('seat-taken'));
  await stage.clock.advance(60_000);
  await watcher.must(rematch, { type: 'sit', seat: 'even1' });
});

test('a rematch that is closed unplayed can be offered again', async () => {
  const { room, odd2, even1, rematch } = await openRematch();
  await odd2.must(rematch, { type: 'abort' });
  await expect.poll(async () => (await stateOf(even1, room)).rematch).toBeUndefined();
  await even1.must(room, offerRematch);
  const next = (await stateOf(even1, room)).rematch;
  expect([next === rematch, (await stateOf(even1, next)).status]).toEqual([false, 'lobby']);
});

test('quick play keeps the guest’s seat for ten seconds, and sends the next person elsewhere', async () => {
  const stage = await openStage();
  const [ada, bora, cy, di] = await Promise.all(
    ['Ada', 'Bora', 'Cy', 'Di'].map((name) => stage.player(name)),
  );
  const match = async (player) => (await player.ask('room:match', { game: 'chess' })).room;
  const room = await match(ada);
  await ada.join(room);
  await ada.must(room, { type: 'sit', seat: 'black' });
  expect([await match(bora), await match(bora), await match(ada)]).toEqual([room, room, room]);
  expect((await stateOf(ada, room)).seats.white.reserved).toEqual(bora.identity.player);
  expect(await match(cy)).not.toBe(room);
  await stage.clock.advance(10_000);
  expect(await match(di)).toBe(room);
  await di.must(room, { type: 'sit', seat: 'white' });
  expect(await stateOf(ada, room)).toMatchObject({
    status: 'playing',
    seats: { white: { player: { id: di.id } } },
  });
});

test('a team’s resignation goes through when the one who was missing gives up their seat', async () => {
  const { room, odd1, odd2 } = await (await openStage()).table('odds', {}, ['odd1', 'odd2', 'even1']);
  await odd1.must(room, { type: 'start' });
  await odd1.must(room, { type: 'resign' });
  await odd2.must(room, { type: 'stand' });
  expect((await stateOf(odd1, room)).outcome).toEqual({ winner: 'even', reason: 'resignation' });
});
