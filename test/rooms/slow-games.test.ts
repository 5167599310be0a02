import { DAY_MS } from '@turnhall/shared/contract/game';
import { games } from '@turnhall/shared/games/list';
import { verifyRecord } from '@turnhall/shared/record/verify';
import { describe, expect, test } from 'vitest';
import { openStage } from '../support/stage.ts';
import { accepted } from '../support/visitor.ts';

const HOUR_MS = DAY_MS / 24;
const leave = (room, ...players) => Promise.all(players.map((player) => player.ask('room:leave', { room })));
const stateOf = async (stage, room) => (await stage.get(`/api/rooms/${room}`)).body.state;
const recordOf = async (stage, room) => (await stage.get(`/api/rooms/${room}/export?format=json`)).body;
const move = async (player, room, seat, text) =>
  accepted(await player.act(room, seat, { type: 'move', move: text }));

/** The player's ended games, which the server lists without loading them. */
const endedOf = async (stage, { identity }) =>
  (await stage.get('/api/players/me/rooms?status=ended', identity.token)).body.rooms;

test.each([
  ['chess', { turnDays: 0 }],
  ['chess', { turnDays: 2, clock: { initialSeconds: 60, incrementSeconds: 0 } }],
  ['planets', { turnDays: 15 }],
  ['planets', { turnDays: 2, turnSeconds: 30 }],
  ['heroes', { turnDays: 1.5 }],
])('%s refuses %j, and names the option', async (game, options) => {
  const player = await (await openStage()).player('Ada');
  expect((await player.ask('room:create', { game, options })).error.message).toContain('turnDays');
});

describe('a slow game of chess', () => {
  async function opened() {
    const stage = await openStage();
    const table = await stage.table('chess', { turnDays: 3 }, ['white', 'black']);
    await move(table.white, table.room, 'white', 'e4');
    return { stage, ...table };
  }

  test('gives each move its days, and lets nobody claim it', async () => {
    const { stage, room, white, black } = await opened();
    await move(black, room, 'black', 'e5');
    await leave(room, white);
    await stage.passTime(2 * DAY_MS);
    expect((await black.send(room, { type: 'claim' })).error.reason).toBe('no-claim-in-slow-game');
    await white.join(room);
    await move(white, room, 'white', 'Nf3');
    expect((await white.state(room)).deadline).toEqual({ kind: 'days', at: stage.clock.now() + 3 * DAY_MS });
    const pgn = await fetch(`${stage.url}/api/rooms/${room}/export?format=pgn`);
    expect(await pgn.text()).toContain('[TimeControl "1/259200"]');
  });

  test('is lost on time with nobody connected, after a restart that gave no time back', async () => {
    const { stage, room, white, black } = await opened();
    await move(black, room, 'black', 'e5');
    const { deadline } = await white.state(room);
    await leave(room, white, black);
    await stage.restart(60_000);
    expect((await stateOf(stage, room)).deadline).toEqual(deadline);
    await stage.passTime(3 * DAY_MS - HOUR_MS);
    expect(await endedOf(stage, white)).toEqual([]);
    await stage.passTime(HOUR_MS);
    expect(await endedOf(stage, white)).toMatchObject([
      { room, outcome: { winner: 'black', reason: 'timeout' } },
    ]);
    expect(verifyRecord(await recordOf(stage, room), games).ok).toBe(true);
  });

  test('gives a long outage back', async () => {
    const { stage, room, white } = await opened();
    const { deadline } = await white.state(room);
    await stage.restart(4 * DAY_MS);
    const state = await stateOf(stage, room);
    expect([state.status, state.deadline.at >= deadline.at + 4 * DAY_MS]).toEqual(['playing', true]);
  });

  test('has no result if one side never moves', async () => {
    const { stage, room, white, black } = await opened();
    await leave(room, white, black);
    await stage.passTime(3 * DAY_MS);
    expect((await stateOf(stage, room)).outcome).toEqual({ reason: 'aborted' });
  });

  test('keeps an offer of a draw, and then of a rematch, for a rival who comes the next day', async () => {
    const { stage, room, white, black } = await opened();
    await move(black, room, 'black', 'e5');
    for (const what of ['draw', 'rematch']) {
      await white.join(room);
      await white.must(room, { type: 'offer', what });
      await leave(room, white, black);
      await stage.clock.advance(20_000);
      await stage.passTime(DAY_MS);
      await black.join(room);
      await black.must(room, { type: 'accept', what });
    }
    const { outcome, rematch } = await black.state(room);
    expect(outcome).toEqual({ reason: 'agreement' });
    expect((await stateOf(stage, rematch)).options.turnDays).toBe(3);
  });

  test('keeps its table open for one turn longer than another', async () => {
    const stage = await openStage();
    const { room, white } = await stage.table('chess', { turnDays: 3 }, ['white']);
    await leave(room, white);
    await stage.passTime(3 * DAY_MS);
    expect((await stateOf(stage, room)).status).toBe('lobby');
    await stage.passTime(2 * DAY_MS);
    await stage.clock.advance(61_000);
    expect((await stateOf(stage, room)).status).toBe('ended');
  });
});

describe('a slow battle', () => {
  /** The draft is at `a2`, and both teams have picked. */
  async function drafting(seats = ['a1', 'b1']) {
    const stage = await openStage();
    const table = await stage.table('heroes', { turnDays: 1 }, seats);
    const { room, a1, b1, b2 = b1 } = table;
    await a1.must(room, { type: 'start' });
    for (const [player, seat, hero] of [
      [a1, 'a1', 'thor'],
      [b1, 'b1', 'hulk'],
      [b2, 'b2', 'widow'],
    ])
      accepted(await player.act(room, seat, { type: 'pick', hero }));
    return { stage, ...table };
  }

  test.each(['planets', 'heroes'])(
    'of %s has no timer in seconds, and no result if nobody ever acts',
    async (game) => {
      const stage = await openStage();
      const { seats } = games.find(({ id }) => id === game);
      const { room, ...players } = await stage.table(game, { turnDays: 2 }, [seats[0].id, seats.at(-1).id]);
      await players[seats[0].id].must(room, { type: 'start' });
      await leave(room, ...Object.values(players));
      await stage.passTime(DAY_MS);
      expect(await stateOf(stage, room)).toMatchObject({ status: 'playing', options: { turnSeconds: 0 } });
      await stage.passTime(DAY_MS);
      expect((await stateOf(stage, room)).outcome).toEqual({ reason: 'aborted' });
    },
  );

  test('plays a missed turn with nobody there, and neither pauses nor brings a stand-in', async () => {
    const { stage, room, a1, b1 } = await drafting();
    await leave(room, a1, b1);
    await stage.clock.advance(70_000);
    await stage.passTime(DAY_MS);
    const { view, paused, seats, deadline } = await stateOf(stage, room);
    expect([view.round, paused, seats.a1.bot, deadline.kind]).toEqual([1, undefined, undefined, 'days']);
  });

  test('is lost by a team that misses two turns running', async () => {
    const { stage, room, a1, b1 } = await drafting();
    await leave(room, a1);
    await stage.passTime(DAY_MS);
    if ((await b1.state(room)).toAct[0] === 'b1') accepted(await b1.act(room, 'b1', { type: 'attack' }));
    await stage.passTime(DAY_MS);
    expect((await b1.state(room)).outcome).toEqual({ winner: 'b', reason: 'forfeit' });
    expect(verifyRecord(await recordOf(stage, room), games).ok).toBe(true);
  });

  test('goes on for a team-mate who keeps playing, and their vote to resign waits for the other', async () => {
    const { stage, room, a1, b1, b2 } = await drafting(['a1', 'b1', 'b2']);
    accepted(await a1.act(room, 'a2', { type: 'pick', hero: 'captain' }));
    await leave(room, b2);
    await b1.must(room, { type: 'resign' });
    for (let state = await a1.state(room); state.view.round < 4; state = await a1.state(room)) {
      const [seat] = state.toAct;
      if (seat === 'b2') await stage.passTime(DAY_MS);
      else accepted(await (seat === 'b1' ? b1 : a1).act(room, seat, { type: 'guard', stance: 'cover' }));
    }
    const { status, seats, missed } = await a1.state(room);
    expect([status, seats.b2.bot, missed[b2.id]]).toEqual(['playing', undefined, 3]);
  });
});
