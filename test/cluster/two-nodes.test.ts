import { PLANETS } from '@turnhall/shared/games/planets/cast';
import { planets } from '@turnhall/shared/games/planets/game';
import { expect, test, vi } from 'vitest';
import { openStage, refusal } from '../support/stage.ts';
import { register } from '../support/visitor.ts';

const act = (seat, turn, action) => ({ type: 'act', seat, turn, action });
const move = (seat, turn, text) => act(seat, turn, { type: 'move', move: text });
const BLITZ = { clock: { initialSeconds: 10, incrementSeconds: 0 } };

async function twoNodes(options) {
  const east = await openStage(options);
  return { east, west: await openStage({ ...options, beside: east }), clock: east.clock };
}

/** Holds back what a node publishes about its rooms, for the test to send late, out of order or never. */
function intercept({ bus }) {
  const held = [];
  const publish = bus.publish.bind(bus);
  bus.publish = (topic, note) =>
    /entry|chat/.test(note.kind) ? held.push(() => publish(topic, note)) : publish(topic, note);
  return held;
}

/** Lets time pass a little at a time, until what the nodes have told each other has had its effect. */
function soon(clock, read) {
  return expect.poll(async () => {
    await clock.advance(250);
    return read();
  });
}

test('a node that starts knows whether another is running', async () => {
  const east = await openStage();
  await expect.poll(east.backend.subscriptions).toBeGreaterThan(0);
  const west = await openStage({ beside: east });
  expect([east.bus.foundOtherNodes, west.bus.foundOtherNodes]).toEqual([false, true]);
  await Promise.all([east.service.close(), west.service.close()]);
  await expect.poll(east.backend.subscriptions).toBe(0);
  await east.start();
  expect(east.bus.foundOtherNodes).toBe(false);
});

test('of rival commands for one turn on two nodes, exactly one commits, 1,000 times running', async () => {
  const { east, west } = await twoNodes();
  const { room, odd1: odd, even1: even } = await east.table('odds', { goal: 9999 }, ['odd1', 'even1']);
  await odd.must(room, { type: 'start' });
  const twins = {
    odd: [odd, await west.watcher(room, odd.identity)],
    even: [even, await west.watcher(room, even.identity)],
  };
  const wins = [0, 0];
  for (let race = 0; race < 1000; race++) {
    const seat = ['odd1', 'odd2', 'even1', 'even2'][race % 4];
    const rivals = twins[seat.slice(0, -1)];
    const send = (node) =>
      rivals[node].send(room, act(seat, 1 + (race >> 2), { type: 'choose', number: node }));
    const answers =
      race % 2 ? await Promise.all([send(0), send(1)]) : (await Promise.all([send(1), send(0)])).reverse();
    expect(answers.map(({ v, error }) => v ?? /-turn$/.test(error.code)).sort()).toEqual([4 + race, true]);
    wins[answers.findIndex(({ ok }) => ok)] += 1;
  }
  expect(Math.min(...wins)).toBeGreaterThan(0);
  expect(await twins.odd[1].state(room)).toEqual(await odd.state(room));
});

test('truce choices that are made at once on different nodes are all accepted', async () => {
  const setup = (options, chance) => ({
    state: { ...planets.setup(options, chance).state, truce: { choices: {} } },
    events: [],
  });
  const { east, west } = await twoNodes({ extraGames: [{ ...planets, id: 'truce', setup }] });
  const { room, ...seated } = await east.table('truce', {}, PLANETS);
  await seated.earth.must(room, { type: 'start' });
  const players = await Promise.all(
    PLANETS.map((seat, index) => (index % 2 ? west.watcher(room, seated[seat].identity) : seated[seat])),
  );
  await Promise.all(
    PLANETS.map((seat, index) => players[index].must(room, act(seat, 1, { type: 'charge' }))),
  );
  expect(await players[1].state(room)).toMatchObject({ turn: 2, view: { engine: true } });
});

test('one command that reaches both nodes has one effect, and a conflict fails no other room’s command', async () => {
  const { east, west } = await twoNodes();
  const tables = await Promise.all(Array.from({ length: 10 }, () => east.chess()));
  const twins = await Promise.all(tables.map(({ white }) => west.connect(white.identity)));
  const both = ({ room, white }, index) =>
    Promise.all([white, twins[index]].map((by) => by.send(room, move('white', 1, 'e4'), 'once')));
  expect((await Promise.all(tables.map(both))).flat()).toEqual(Array(20).fill({ ok: true, v: 3 }));
});

test('entries that are lost, late or out of order still reach a viewer once each and in order', async () => {
  const { east, west, clock } = await twoNodes();
  const { room, play } = await east.chess();
  const viewer = await west.watcher(room);
  const held = intercept(east);
  await play('e4', 'e5', 'Nf3');
  for (const index of [2, 0, 2]) held[index]();
  await expect.poll(() => viewer.rooms[room].v).toBe(5);
  await play('Nc6');
  await soon(clock, () => viewer.all('room:update').map(({ v }) => v)).toEqual([3, 4, 5, 6]);
});

test('a crowd of idle viewers costs the database no more reads than one, and still hears of a lost entry', async () => {
  const { east, west, clock } = await twoNodes();
  const { room, play } = await east.chess();
  const viewers = await Promise.all(Array.from({ length: 50 }, () => west.watcher(room)));
  await clock.advance(3000);
  const lookups = vi.spyOn(west.store.log, 'isPast');
  for (const viewer of viewers) expect(await viewer.ask('room:version', { room })).toMatchObject({ v: 2 });
  expect(lookups).not.toHaveBeenCalled();
  intercept(east);
  await play('e4');
  expect(await (await west.connect()).ask('room:version', { room })).toMatchObject({ v: 3 });
  await play('e5');
  await soon(clock, () => viewers.map(({ rooms }) => rooms[room].v)).toEqual(Array(50).fill(4));
});

test('a node whose copy is stale neither refuses nor answers from it', async () => {
  const { east, west } = await twoNodes();
  const { room, black, play } = await east.chess();
  const twin = await west.watcher(room, black.identity);
  intercept(east);
  await play('e4');
  expect(await twin.send(room, move('black', 2, 'e5'))).toEqual({ ok: true, v: 4 });
  await play('Nf3');
  expect((await west.get(`/api/rooms/${room}`)).body.v).toBe(5);
});

test('a late note brings no secret to someone who has changed teams meanwhile', async () => {
  const { east, west, clock } = await twoNodes();
  const { room, odd1: insider, odd2 } = await east.table('odds', {}, ['odd1', 'odd2']);
  const turncoat = await west.watcher(room, odd2.identity);
  const held = intercept(east);
  await odd2.must(room, { type: 'team', team: 'even' });
  await insider.must(room, { type: 'chat', channel: 'team', text: 'secret plan' });
  await insider.must(room, { type: 'chat', channel: 'all', text: 'hello' });
  for (const publish of held.splice(1)) publish();
  await expect.poll(() => turncoat.all('room:chat').map(({ text }) => text)).toEqual(['hello']);
  await insider.must(room, { type: 'start' });
  await insider.act(room, 'odd1', { type: 'choose', number: 1 });
  held.at(-1)();
  await soon(clock, () => turncoat.rooms[room].v).toBe(5);
  expect(JSON.stringify(turncoat.heard)).not.toMatch(/secret plan|"chose"|"odd1":1/);
});

test('a deadline and a bot’s turn each happen once, with both nodes awake or with the first gone', async () => {
  const { east, west, clock } = await twoNodes();
  const typesIn = async (room) =>
    (await west.store.log.entries(room, 2)).map(({ input }) => JSON.parse(input).command.type).join(' ');
  const watched = await east.chess(BLITZ);
  await watched.play('e4', 'e5');
  await west.watcher(watched.room);
  await clock.advance(11_000);
  expect(await typesIn(watched.room)).toBe('act act deadline');

  const orphan = await east.chess(BLITZ);
  await orphan.play('e4', 'e5');
  const { room, white } = await east.table('chess', {}, ['white']);
  await white.must(room, { type: 'bot', seat: 'black', level: 'easy' });
  await white.must(room, move('white', 1, 'e4'));
  await east.service.close();
  await soon(clock, async () => [await typesIn(orphan.room), await typesIn(room)]).toEqual([
    'act act deadline',
    'act act',
  ]);
});

test('presence spans the nodes, keeps a player on another node from being claimed against, and expires with that node', async () => {
  const { east, west, clock } = await twoNodes();
  const { room, white, black, play } = await east.chess({
    clock: { initialSeconds: 3600, incrementSeconds: 0 },
  });
  await play('e4', 'e5', 'Nf3');
  await west.watcher(room, black.identity);
  await west.watcher(room);
  await black.ask('room:leave', { room });
  const presence = () => white.all('room:presence').at(-1);
  await soon(clock, presence).toMatchObject({ online: [white.id, black.id], spectators: 1 });
  await clock.advance(70_000);
  expect(await white.send(room, { type: 'claim' })).toMatchObject(refusal('forbidden', 'opponent-present'));
  // It falls silent without a goodbye.
  west.bus.publish = () => {};
  await soon(clock, presence).toMatchObject({ online: [white.id], spectators: 0 });
  await clock.advance(60_000);
  await white.must(room, { type: 'claim' });
});

test('a lobby that is being watched on one node is not expired by another', async () => {
  const { east, west, clock } = await twoNodes({ env: { LOBBY_HOURS: '1' } });
  const room = await (await east.player('Ada')).create('heroes');
  const viewer = await west.watcher(room);
  clock.jump(3_600_000);
  await clock.advance(130_000);
  expect((await viewer.state(room)).status).toBe('lobby');
});

test('the list of rooms, rate counts and a deleted identity reach every node', async () => {
  const { east, west, clock } = await twoNodes({ env: { RATE_LIMITS: 'on', RATE_ADDRESS_PLAYERS: '2' } });
  const [ada, bo] = [await east.player('Ada'), await west.player('Bo')];
  expect((await register(east.url, 'Cy')).error.reason).toBe('rate-address-players');
  await bo.ask('hall:watch', {});
  await ada.create('chess');
  await soon(clock, () => bo.all('hall:changed').length).toBe(1);
  await fetch(`${east.url}/api/players/me`, {
    method: 'DELETE',
    headers: { authorization: `Bearer ${bo.identity.token}` },
  });
  await expect.poll(() => bo.socket.connected).toBe(false);
});

test('a node hears nothing of a room in which it has no viewer', async () => {
  const { east, west } = await twoNodes();
  const [ignored, shown] = [await east.chess(), await east.chess()];
  const viewer = await west.watcher(ignored.room);
  await viewer.join(shown.room);
  await viewer.ask('room:leave', { room: ignored.room });
  // Each node's notes arrive in order, so one for the shown room marks the end of all before it.
  const heardBy = async (text, v) => {
    await shown.play(text);
    await expect.poll(() => viewer.rooms[shown.room].v).toBe(v);
    return west.bus.traffic.received;
  };
  const before = await heardBy('e4', 3);
  await ignored.play('d4', 'd5', 'c4');
  expect((await heardBy('e5', 4)) - before).toBe(1);
});

test('someone who joins gets their seats back, though the first attempt loses its version to another node', async () => {
  const { east, west } = await twoNodes();
  const { room, odd1: ada, even1: bo } = await east.table('odds', { goal: 9 }, ['odd1', 'even1']);
  await ada.must(room, { type: 'start' });
  const standIn = { type: 'stand-in', player: ada.identity.player };
  await east.service.rooms.use(room, (live) => live.intervene(() => standIn));
  const commit = west.store.commit;
  west.store.commit = async (change) => {
    if (change.entries[0]?.input.includes('"return"')) {
      west.store.commit = commit;
      await bo.act(room, 'even1', { type: 'choose', number: 1 });
    }
    return commit(change);
  };
  const back = await west.watcher(room, ada.identity);
  expect(west.store.commit).toBe(commit);
  expect((await back.state(room)).seats.odd1.bot).toBeUndefined();
});

test('two nodes that write the same rooms in opposite orders never deadlock', async () => {
  const { east, west } = await twoNodes();
  const ada = await east.player('Ada');
  const codes = await Promise.all(Array.from({ length: 40 }, () => ada.create('chess')));
  const entry = (code, v) => ({ code, v, at: 0, sender: null, command_id: null, input: '{}', events: '[]' });
  for (let round = 0; round < 50; round++) {
    const write = ({ store }, order, v) =>
      order.map((code) => store.commit({ entries: [entry(code, v)], due: { code, due_at: 4e12 + v } }));
    const results = await Promise.all([
      ...write(east, codes, 2 * round + 1),
      ...write(west, codes.toReversed(), 2 * round + 2),
    ]);
    expect(new Set(results)).toEqual(new Set(['stored']));
  }
});

test('a node with no viewers leaves absence to the node that has them, and goes on answering', async () => {
  const { east, west, clock } = await twoNodes();
  const {
    room,
    odd1: ada,
    even1: bo,
  } = await east.table('odds', { goal: 999, turnSeconds: 600 }, ['odd1', 'even1']);
  await ada.must(room, { type: 'start' });
  const program = await west.connect(ada.identity);
  // West has the room loaded, hears of no viewer, and must not pause it.
  for (let times = 0; times < 4; times++) {
    await program.ask('room:version', { room });
    await clock.advance(10_000);
  }
  expect(await ada.state(room)).not.toHaveProperty('paused');
  await bo.must(room, { type: 'cover' });
  expect(await program.send(room, { type: 'cover' })).toMatchObject({ ok: true });
  await soon(clock, async () => (await west.get(`/api/rooms/${room}`)).body.state).toHaveProperty('paused');
});

test('a battle that everyone has left pauses, though no node is watching it', async () => {
  const { east, west, clock } = await twoNodes();
  const { room, odd1, even1 } = await east.table('odds', { goal: 999, turnSeconds: 30 }, ['odd1', 'even1']);
  await odd1.must(room, { type: 'start' });
  for (const player of [odd1, even1]) await player.ask('room:leave', { room });
  await soon(clock, async () => (await west.get(`/api/rooms/${room}`)).body.state).toMatchObject({
    paused: expect.any(Number),
    turn: 1,
  });
});

test('someone who sat on another node and left is known not to have seen the start', async () => {
  const { east, west, clock } = await twoNodes();
  const [host, friend] = [await east.player('Host'), await west.player('Friend')];
  const room = await host.create('chess');
  await friend.ask('room:version', { room });
  await host.must(room, { type: 'sit', seat: 'white' });
  await clock.advance(20_000);
  await friend.join(room);
  await friend.must(room, { type: 'sit', seat: 'black' });
  expect((await friend.state(room)).unseen).toEqual([host.id]);
});
