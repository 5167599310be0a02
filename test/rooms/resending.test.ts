import { expect, test } from 'vitest';
import { openStage } from '../support/stage.ts';
import { unreliableClient } from '../support/unreliable-client.ts';

const move = (text) => ({ type: 'move', move: text });
const moves = (events) => events.filter(({ type }) => type === 'move').map(({ san }) => san);
const drop = () => {};

test('a command that is sent four times, across a restart too, has one effect and one answer', async () => {
  const stage = await openStage();
  const { room, white, play } = await stage.chess();
  const commands = {
    first: { type: 'act', seat: 'white', turn: 1, action: move('e4') },
    second: { type: 'offer', what: 'draw' },
    third: { type: 'chat', channel: 'all', text: 'Good luck' },
  };
  const sendAll = (by) =>
    Promise.all(Object.entries(commands).map(([id, command]) => by.send(room, command, id)));
  const answers = await Promise.all([sendAll(white), sendAll(white)]);
  await play('e5');
  answers.push(await sendAll(white));
  await stage.restart();
  const back = await stage.connect(white.identity);
  answers.push(await sendAll(back));
  expect(answers).toEqual(Array(4).fill([3, 4, 4].map((v) => ({ ok: true, v }))));
  const { v, state, events, chat } = await back.join(room);
  expect([v, state.offers, moves(events), chat.length]).toEqual([5, undefined, ['e4', 'e5'], 1]);
});

test('a creation that is sent again makes one room', async () => {
  const stage = await openStage();
  const [ada, bo] = [await stage.player('Ada'), await stage.player('Bo')];
  const create = (by) => by.create('chess', {}, { id: 'once' });
  const codes = await Promise.all([create(ada), create(ada)]);
  const others = await create(bo);
  await stage.restart();
  codes.push(await create(await stage.connect(ada.identity)));
  expect(new Set(codes).size).toBe(1);
  expect(others).not.toBe(codes[0]);
});

test.each(['sent', 'answered'])(
  'a move that is lost as it is %s stays pending, and commits once',
  async (leg) => {
    const stage = await openStage();
    const { room, white, black } = await stage.chess();
    const { client, network, heal, wait } = await unreliableClient(stage.url, white.identity, room);
    const lost = new Promise((resolve) => {
      network[leg] = resolve;
    });
    const answer = client.act('white', move('e4'));
    await lost;
    expect(client.snapshot.pending).toHaveLength(1);
    heal();
    await wait(2000);
    expect(await answer).toEqual({ ok: true, v: 3 });
    expect(client.snapshot.pending).toEqual([]);
    await black.state(room);
    expect(moves(black.rooms[room].events)).toEqual(['e4']);
  },
);

test('when the last update is lost, the heartbeat notices within five seconds', async () => {
  const stage = await openStage();
  const { room, white, play } = await stage.chess();
  const { client, connection, network, heal, wait } = await unreliableClient(stage.url, undefined, room);
  network.received = drop;
  await play('e4');
  await connection.request('room:legal', { room });
  expect(client.snapshot.v).toBe(2);
  heal();
  await wait(5000);
  const { state, events } = await client.until(({ v }) => v === 3);
  expect([state, moves(events)]).toEqual([await white.state(room), ['e4']]);
});

test('updates that come twice or out of order are applied once and in order', async () => {
  const stage = await openStage();
  const { room, white, play } = await stage.chess();
  const { client, network } = await unreliableClient(stage.url, undefined, room);
  const held = [];
  network.received = (name, deliver) => name === 'room:update' && held.push(deliver);
  await play('e4', 'e5', 'Nf3');
  await expect.poll(() => held.length).toBe(3);
  for (const index of [2, 0, 0, 1, 2]) held[index]();
  const { state, events } = await client.until(({ v }) => v === 5);
  expect([state, moves(events)]).toEqual([await white.state(room), ['e4', 'e5', 'Nf3']]);
});

test('a phone that slept until its link died wakes to the right board and clocks', async () => {
  const stage = await openStage();
  const { room, white, black, play } = await stage.chess({
    clock: { initialSeconds: 300, incrementSeconds: 0 },
  });
  const phone = await unreliableClient(stage.url, black.identity, room);
  await play('e4', 'e5');
  // The old socket neither delivers nor closes, and the phone's own clock has stood still.
  Object.assign(phone.network, { sent: drop, received: drop });
  phone.socket.once('disconnect', phone.heal);
  await stage.clock.advance(100_000);
  await play('Nf3');
  await phone.wait(12_000);
  const { state } = await phone.client.until(({ v }) => v === 5);
  expect(state).toEqual(await white.state(room));
  expect(state.deadline.at - phone.connection.time.now()).toBe(300_000);
});

test('the client comes back by itself after a restart, and sends what was waiting', async () => {
  const stage = await openStage();
  const { room, white } = await stage.chess();
  const { client, connection } = await unreliableClient(stage.url, white.identity, room);
  await stage.service.close();
  await expect.poll(() => connection.status).toBe('offline');
  const answer = client.act('white', move('d4'));
  await stage.start();
  expect(await answer).toEqual({ ok: true, v: 3 });
  expect(moves(client.snapshot.events)).toEqual(['d4']);
});

test('the client reports a wrong code and a wrong token, and does not keep trying', async () => {
  const stage = await openStage();
  const lost = await unreliableClient(stage.url, undefined, 'NOSUCH');
  expect(lost.client.snapshot.error).toMatchObject({ code: 'not-found' });
  const stranger = await unreliableClient(stage.url, { token: 'wrong' }, 'NOSUCH');
  expect([stranger.connection.status, stranger.client.snapshot.error.code]).toEqual([
    'refused',
    'unauthorized',
  ]);
});
