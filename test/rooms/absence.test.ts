import { games } from '@turnhall/shared/games/list';
import { verifyRecord } from '@turnhall/shared/record/verify';
import { describe, expect, test } from 'vitest';
import { odds } from '../support/odds.ts';
import { openStage, refusal } from '../support/stage.ts';
import { accepted } from '../support/visitor.ts';

const RAPID = { clock: { initialSeconds: 600, incrementSeconds: 0 } };
const TIMED = { goal: 999, turnSeconds: 30 };
const CLAIM = { type: 'claim' };
const offer = (what) => ({ type: 'offer', what });
const leave = (room, ...players) => Promise.all(players.map((player) => player.ask('room:leave', { room })));
const stateOf = async (stage, room) => (await stage.get(`/api/rooms/${room}`)).body.state;
const typesIn = (player, room) => player.rooms[room].events.map(({ type }) => type);
const verdictOn = async (stage, room) =>
  verifyRecord((await stage.get(`/api/rooms/${room}/export?format=json`)).body, [...games, odds]);

/** A running game of odds. With `rounds`, everyone has played that many. */
async function battle(options, seats = ['odd1', 'even1'], rounds = 0) {
  const stage = await openStage();
  const table = await stage.table('odds', options, seats);
  const { room, odd1 } = table;
  await odd1.must(room, { type: 'start' });
  async function choose(player) {
    const { seats, toAct } = await player.state(room);
    for (const seat of toAct.filter((id) => seats[id].player?.id === player.id))
      accepted(await player.act(room, seat, { type: 'choose', number: 0 }));
  }
  for (let round = 0; round < rounds; round++) for (const seat of seats) await choose(table[seat]);
  return { stage, ...table, choose };
}

describe('a game of chess', () => {
  test.each([
    ['with no clock, it waits', {}, 'no-claim-in-slow-game', undefined],
    ['with a clock, it is called off', RAPID, 'too-early-to-claim', { reason: 'aborted' }],
  ])('that began while its host was away cannot be claimed: %s', async (_, options, reason, outcome) => {
    const stage = await openStage();
    const { room, white } = await stage.table('chess', options, ['white']);
    await leave(room, white);
    await stage.clock.advance(61_000);
    const friend = await stage.player('Friend');
    await friend.join(room);
    await stage.clock.advance(500);
    await expect.poll(() => friend.all('room:presence').at(-1)?.away).toHaveProperty([white.id]);
    await friend.must(room, { type: 'sit', seat: 'black' });
    expect(await friend.send(room, CLAIM)).toMatchObject({ error: { reason } });
    await stage.clock.advance(61_000);
    expect((await friend.state(room)).outcome).toEqual(outcome);
  });

  test('with no clock is never lost by being away', async () => {
    const stage = await openStage();
    const { room, white, black, play } = await stage.chess();
    await play('e4', 'e5', 'Nf3');
    await leave(room, black);
    await stage.clock.advance(120_000);
    expect(await white.send(room, CLAIM)).toMatchObject(refusal('forbidden', 'no-claim-in-slow-game'));
  });

  test.each([
    [undefined, ['e4', 'e5'], 'Nf3', { winner: 'white', reason: 'abandoned' }],
    ['4k3/4p3/8/8/8/8/8/4K3 w - - 0 1', ['Kd1', 'Kd8'], 'Ke1', { reason: 'abandoned-draw' }],
  ])(
    'from %s is claimed only on the absent player’s turn, for what could be won',
    async (fen, opening, move, outcome) => {
      const stage = await openStage();
      const { room, white, black, play } = await stage.chess({ ...RAPID, fen });
      await play(...opening);
      await leave(room, black);
      await stage.clock.advance(60_000);
      expect(await white.send(room, CLAIM)).toMatchObject(refusal('wrong-status', 'claim-on-own-turn'));
      await play(move);
      await white.must(room, CLAIM);
      expect((await white.state(room)).outcome).toEqual(outcome);
      expect(await verdictOn(stage, room)).toMatchObject({ ok: true });
    },
  );

  test('cannot be drawn before any move', async () => {
    const { room, white } = await (await openStage()).chess();
    expect(await white.send(room, offer('draw'))).toMatchObject(refusal('wrong-status', 'too-early-to-draw'));
  });

  test('against the computer waits for the first move', async () => {
    const stage = await openStage();
    const { room, white } = await stage.table('chess', RAPID, ['white']);
    await white.must(room, { type: 'bot', seat: 'black', level: 'easy' });
    await stage.clock.advance(90_000);
    accepted(await white.act(room, 'white', { type: 'move', move: 'e4' }));
  });

  test('gets both clocks back with a takeback, however often', async () => {
    const stage = await openStage();
    const { room, white, black, play } = await stage.chess({
      clock: { initialSeconds: 60, incrementSeconds: 30 },
    });
    const takeBack = async (asker, other) => {
      await asker.must(room, offer('takeback'));
      await other.must(room, { type: 'accept', what: 'takeback' });
      return (await white.state(room)).clocks;
    };
    await play('e4', 'e5');
    for (let times = 0; times < 3; times++) {
      await play('Nf3');
      await stage.clock.advance(5000);
      expect(await takeBack(white, black)).toEqual({ white: 60_000, black: 60_000 });
    }
    await play('Nf3', 'Nc6', 'Bb5', 'a6');
    expect(await takeBack(white, black)).toEqual({ white: 90_000, black: 90_000 });
    expect(await takeBack(black, white)).toEqual({ white: 90_000, black: 60_000 });
  });
});

describe('an offer', () => {
  async function offered(what) {
    const stage = await openStage();
    const table = await stage.chess(RAPID);
    await table.play('e4', 'e5');
    if (what === 'rematch') await table.black.must(table.room, { type: 'resign' });
    await table.white.must(table.room, offer(what));
    return { stage, ...table };
  }

  test.each(['draw', 'takeback', 'rematch'])('of a %s can be withdrawn by its maker alone', async (what) => {
    const { room, white, black } = await offered(what);
    expect(await black.send(room, { type: 'withdraw', what })).toMatchObject(
      refusal('wrong-status', 'no-offer'),
    );
    await white.must(room, { type: 'withdraw', what });
    expect(await black.send(room, { type: 'accept', what })).toMatchObject(
      refusal('wrong-status', 'no-offer'),
    );
  });

  test.each(['draw', 'takeback', 'rematch'])(
    'of a %s outlasts a reload, and lapses when its maker leaves',
    async (what) => {
      const { stage, room, white, black } = await offered(what);
      await leave(room, white);
      await stage.clock.advance(9000);
      expect((await black.state(room)).offers).toEqual({ [what]: 'white' });
      await stage.clock.advance(1000);
      expect(await black.send(room, { type: 'accept', what })).toMatchObject(
        refusal('wrong-status', 'no-offer'),
      );
      expect(typesIn(black, room).at(-1)).toBe('offer-lapsed');
    },
  );

  test('cannot be made and withdrawn without end', async () => {
    const { room, white, play } = await offered('draw');
    const withdraw = { type: 'withdraw', what: 'draw' };
    for (const command of [withdraw, offer('draw'), withdraw]) await white.must(room, command);
    expect(await white.send(room, offer('draw'))).toMatchObject(refusal('wrong-status', 'offered-already'));
    await play('Nf3');
    await white.must(room, offer('draw'));
  });

  test('lapses with nobody in the room, and the record still passes its check', async () => {
    const { stage, room, white, black } = await offered('rematch');
    await leave(room, white, black);
    await stage.clock.advance(120_000);
    expect((await black.join(room)).state.offers).toBeUndefined();
    expect(await verdictOn(stage, room)).toMatchObject({ ok: true });
  });

  test('is not accepted by an answer that was meant for an earlier turn', async () => {
    const { room, white, black, play } = await offered('draw');
    const { turn } = await white.state(room);
    await play('Nf3');
    expect(await black.send(room, { type: 'accept', what: 'draw', turn })).toMatchObject(
      refusal('stale-turn'),
    );
  });
});

describe('a battle', () => {
  test('with no timer waits for both people, whoever passes by', async () => {
    const { stage, room, odd1, even1 } = await battle({ goal: 999 }, undefined, 1);
    await leave(room, odd1, even1);
    const passerBy = await stage.watcher(room);
    const before = await passerBy.state(room);
    await stage.clock.advance(180_000);
    expect(await passerBy.state(room)).toEqual(before);
  });

  test('with a timer pauses when its last person leaves, and gives a whole turn to one who returns', async () => {
    const { stage, room, odd1, even1 } = await battle(TIMED, undefined, 1);
    const passerBy = await stage.watcher(room);
    await leave(room, odd1, even1);
    await stage.clock.advance(120_000);
    await stage.restart(1000);
    await stage.clock.advance(700_000);
    const paused = await stateOf(stage, room);
    expect([paused.status, paused.turn, paused.deadline, paused.paused > 0]).toEqual([
      'playing',
      2,
      undefined,
      true,
    ]);
    expect(typesIn(passerBy, room)).not.toContain('stand-in');
    const back = await (await stage.watcher(room, odd1.identity)).state(room);
    expect([back.paused, back.deadline.at]).toEqual([undefined, stage.clock.now() + 30_000]);
  });

  test('against bots pauses, and does not play on, for a person who has stopped answering', async () => {
    const { stage, room, odd1 } = await battle(TIMED, ['odd1']);
    await stage.clock.advance(95_000);
    expect(await odd1.state(room)).toHaveProperty('paused');
    expect(typesIn(odd1, room)).not.toContain('stand-in');
    await odd1.must(room, { type: 'sit', seat: 'odd1' });
    expect(await odd1.state(room)).toMatchObject({ deadline: { kind: 'turn' }, missed: { [odd1.id]: 0 } });
  });

  test('with a timer gets a stand-in for the sake of someone who waits', async () => {
    const { stage, room, odd1, even1, choose } = await battle({ goal: 999, turnSeconds: 300 }, undefined, 1);
    await choose(odd1);
    await leave(room, even1);
    await stage.clock.advance(59_000);
    expect(typesIn(odd1, room)).not.toContain('stand-in');
    await stage.clock.advance(1000);
    expect((await odd1.state(room)).seats.even1.bot).toBe('normal');
  });

  test('is called off if a whole side is away before it has played', async () => {
    const { stage, room, odd1, even1, choose } = await battle(TIMED);
    await leave(room, even1);
    await choose(odd1);
    await stage.clock.advance(30_000);
    expect((await odd1.state(room)).outcome).toEqual({ reason: 'aborted' });
  });

  test('says who never saw it begin, until they come', async () => {
    const stage = await openStage();
    const { room, odd1, odd2 } = await stage.table('odds', {}, ['odd1', 'odd2', 'even1']);
    await leave(room, odd2);
    await odd1.must(room, { type: 'start' });
    expect((await odd1.state(room)).unseen).toEqual([odd2.id]);
    expect((await odd2.join(room)).state.unseen).toBeUndefined();
  });

  test('with no timer gets a stand-in only when the player or a team-mate asks', async () => {
    const { stage, room, odd1, odd2, even1 } = await battle({ goal: 999 }, ['odd1', 'odd2', 'even1'], 1);
    const cover = { type: 'cover', player: odd2.id };
    await leave(room, odd2);
    expect(await odd1.send(room, cover)).toMatchObject(refusal('forbidden', 'team-mate-present'));
    await stage.clock.advance(120_000);
    expect(typesIn(odd1, room)).not.toContain('stand-in');
    expect(await even1.send(room, cover)).toMatchObject(refusal('forbidden', 'not-a-team-mate'));
    await odd1.must(room, cover);
    expect((await odd1.state(room)).seats.odd2.bot).toBe('normal');
    expect((await odd2.join(room)).state.seats.odd2.bot).toBeUndefined();
    // One that they asked for themselves outlasts a reconnection.
    await odd2.must(room, { type: 'cover' });
    expect((await odd2.join(room)).state.seats.odd2.bot).toBe('normal');
  });

  test('names who called it off', async () => {
    const { room, odd1, even1 } = await battle({});
    await even1.must(room, { type: 'abort' });
    await odd1.state(room);
    expect(odd1.rooms[room].events.at(-2)).toMatchObject({
      type: 'called-off',
      player: even1.identity.player,
    });
  });
});

describe('a host', () => {
  test.each(['chess', 'heroes'])(
    'of %s who waits elsewhere stays the host, and can close the lobby',
    async (game) => {
      const stage = await openStage();
      const [host, guest] = [await stage.player('Host'), await stage.player('Guest')];
      const room = await host.create(game);
      await guest.join(room);
      await guest.must(room, { type: 'sit', seat: game === 'chess' ? 'white' : 'a1' });
      await stage.clock.advance(120_000);
      expect((await guest.state(room)).host).toBe(host.id);
      expect(guest.all('room:presence').at(-1)).toHaveProperty('hostAway');
      await host.must(room, { type: 'abort' });
    },
  );

  test('who has been away for five minutes no longer holds up the start', async () => {
    const stage = await openStage();
    const { room, odd1: host, even1: guest } = await stage.table('odds', {}, ['odd1', 'even1']);
    await leave(room, host);
    await stage.clock.advance(299_000);
    expect(await guest.send(room, { type: 'start' })).toMatchObject(refusal('forbidden', 'not-host'));
    await stage.clock.advance(1000);
    await guest.must(room, { type: 'start' });
  });

  test('frees only the person who was meant, who is told of that and of new options', async () => {
    const stage = await openStage();
    const { room, odd1: host, even1: guest } = await stage.table('odds', {}, ['odd1', 'even1']);
    const kick = { type: 'kick', seat: 'even1' };
    expect(await host.send(room, { ...kick, player: 'earlier' })).toMatchObject(
      refusal('wrong-status', 'seat-changed'),
    );
    await host.must(room, { ...kick, player: guest.id });
    await host.must(room, { type: 'options', options: { goal: 5 } });
    await guest.state(room);
    expect(guest.rooms[room].events).toMatchObject([
      { type: 'seat-freed', seat: 'even1', player: { id: guest.id } },
      { type: 'options-changed' },
    ]);
  });
});

test('a race for a seat costs nobody their own', async () => {
  const stage = await openStage();
  const { room, odd1: host, even1: guest } = await stage.table('odds', {}, ['odd1', 'even1']);
  const switchTo = (seat) => host.send(room, { type: 'sit', seat, switch: true });
  const bot = { type: 'bot', seat: 'even1', player: '' };
  expect(await host.send(room, bot)).toMatchObject(refusal('wrong-status', 'seat-changed'));
  expect(await switchTo('even1')).toMatchObject(refusal('seat-taken'));
  const holders = async () => Object.values((await host.state(room)).seats).map(({ player }) => player?.id);
  expect(await holders()).toEqual([host.id, undefined, guest.id, undefined]);
  accepted(await switchTo('even2'));
  expect(await holders()).toEqual([undefined, undefined, guest.id, host.id]);
});

describe('a search', () => {
  async function search() {
    const stage = await openStage();
    const [ada, bo] = [await stage.player('Ada'), await stage.player('Bo')];
    const match = async (player) => accepted(await player.ask('room:match', { game: 'chess' })).room;
    const room = await match(ada);
    await ada.join(room);
    await ada.must(room, { type: 'sit', seat: 'white' });
    return { stage, ada, bo, room, match, spectator: await stage.watcher(room) };
  }

  async function drop({ ada, spectator, room }) {
    ada.close();
    await expect.poll(() => spectator.state(room)).toHaveProperty('paused');
  }

  test('ends when its host leaves, though a spectator stays', async () => {
    const { ada, bo, room, match, spectator } = await search();
    await leave(room, ada);
    expect(await match(bo)).not.toBe(room);
    expect((await spectator.state(room)).status).toBe('ended');
  });

  test('pairs nobody while its host’s link is down, and ends after a minute of that', async () => {
    const found = await search();
    const { stage, bo, room, match, spectator } = found;
    await drop(found);
    expect(await match(bo)).not.toBe(room);
    expect(await bo.send(room, { type: 'sit', seat: 'black' })).toMatchObject(
      refusal('wrong-status', 'host-away'),
    );
    await stage.clock.advance(61_000);
    expect((await spectator.state(room)).status).toBe('ended');
  });

  test('goes on after a short drop', async () => {
    const found = await search();
    const { stage, ada, bo, room, match } = found;
    await drop(found);
    await stage.clock.advance(20_000);
    await stage.watcher(room, ada.identity);
    expect(await match(bo)).toBe(room);
  });
});

test('a battle’s rematch cannot start until each person has come, passed, or had a minute', async () => {
  const { stage, room, odd1, odd2, even1, even2 } = await battle({}, ['odd1', 'odd2', 'even1', 'even2']);
  await odd1.must(room, { type: 'abort' });
  await odd1.must(room, offer('rematch'));
  const { rematch } = await odd1.state(room);
  await odd1.must(rematch, { type: 'sit', seat: 'odd1' });
  await odd2.must(rematch, { type: 'team', team: 'odd' });
  await even1.must(rematch, { type: 'pass' });
  // From another tab, a late one must not unseat them.
  expect(await odd2.send(rematch, { type: 'pass' })).toMatchObject(refusal('forbidden'));
  const watcher = await stage.player('Watcher');
  await watcher.must(rematch, { type: 'sit', seat: 'even1' });
  expect(await odd1.send(rematch, { type: 'start' })).toMatchObject(refusal('wrong-status', 'seats-awaited'));
  expect((await stateOf(stage, rematch)).seats).toMatchObject({
    odd2: { player: { id: odd2.id } },
    even2: { reserved: { id: even2.id } },
  });
  await stage.clock.advance(60_000);
  await odd1.must(rematch, { type: 'start' });
  expect(await odd2.send(rematch, { type: 'stand', turn: 0 })).toMatchObject(refusal('stale-turn'));
});
