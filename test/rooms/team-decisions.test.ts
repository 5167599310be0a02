import { games } from '@turnhall/shared/games/list';
import { verifyRecord } from '@turnhall/shared/record/verify';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connect, RoomClient } from '../../server/src/library/client.ts';
import { openStage, refusal } from '../support/stage.ts';
import { accepted } from '../support/visitor.ts';

const RESIGN = { type: 'resign' };
const leave = (room, player) => player.ask('room:leave', { room });
const recordOf = async (stage, room) => (await stage.get(`/api/rooms/${room}/export?format=json`)).body;
const textOf = async (stage, room) =>
  (await fetch(`${stage.url}/api/rooms/${room}/export?format=txt`)).text();

/** Two team-mates against one rival, with no timer. */
async function heroes() {
  const stage = await openStage();
  const { room, a1, a2, b1 } = await stage.table('heroes', { turnSeconds: 0 }, ['a1', 'a2', 'b1']);
  await a1.must(room, { type: 'start' });
  return { stage, room, voter: a1, mate: a2, rival: b1 };
}

describe('a vote to resign', () => {
  test('is seen by the team alone, and leaves no trace if it plays on', async () => {
    const { stage, room, voter, mate, rival } = await heroes();
    const spectator = await stage.watcher(room);
    await voter.must(room, RESIGN);
    expect((await mate.state(room)).resigned).toEqual([voter.id]);
    for (const outsider of [rival, spectator]) {
      await outsider.state(room);
      expect(JSON.stringify([outsider.heard, await outsider.join(room)])).not.toContain('resign');
    }
    await rival.must(room, RESIGN);
    expect((await textOf(stage, room)).match(/[ab]\d resigned/g)).toEqual(['b1 resigned']);
  });

  test.each([
    ['withdrawn', 'voter', 'withdraw', 'mate'],
    ['declined', 'mate', 'decline', 'rival'],
  ])('can be %s, and then no longer counts', async (_, who, type, other) => {
    const table = await heroes();
    const { room, voter, mate } = table;
    await voter.must(room, RESIGN);
    expect(await table[other].send(room, { type, what: 'resignation' })).toMatchObject(
      refusal('wrong-status', 'no-offer'),
    );
    await table[who].must(room, { type, what: 'resignation' });
    await mate.must(room, RESIGN);
    expect(await voter.state(room)).toMatchObject({ status: 'playing', resigned: [mate.id] });
  });

  test('does not wait for a team-mate who has been away for a minute', async () => {
    const { stage, room, voter, mate } = await heroes();
    await voter.must(room, RESIGN);
    await leave(room, mate);
    await stage.clock.advance(59_000);
    expect((await voter.state(room)).status).toBe('playing');
    await stage.clock.advance(1000);
    expect((await voter.state(room)).outcome).toEqual({ winner: 'b', reason: 'resignation' });
    expect(verifyRecord(await recordOf(stage, room), games)).toMatchObject({ ok: true });
  });

  test('and its refusal, repeated, cannot use up a room’s versions and so void the game', async () => {
    const stage = await openStage({ env: { MAX_ROOM_VERSIONS: '200' } });
    const { room, a1, a2 } = await stage.table('heroes', { turnSeconds: 0 }, ['a1', 'a2', 'b1']);
    await a1.must(room, { type: 'start' });
    for (let round = 0; round < 110; round++) {
      await a1.send(room, RESIGN);
      await a2.send(room, { type: 'decline', what: 'resignation' });
    }
    expect((await a1.state(room)).status).toBe('playing');
  });

  test('does not go through by itself once its voter has left too', async () => {
    const { stage, room, voter, mate, rival } = await heroes();
    await voter.must(room, RESIGN);
    await Promise.all([leave(room, voter), leave(room, mate)]);
    await stage.clock.advance(120_000);
    expect((await rival.state(room)).status).toBe('playing');
  });
});

/** Earth and Mars decide whether a latecomer may have Venus. */
async function asked() {
  const stage = await openStage();
  const table = await stage.table('planets', { turnSeconds: 0 }, ['earth', 'mars', 'jupiter']);
  const { room, earth } = table;
  await earth.must(room, { type: 'bot', seat: 'venus', level: 'easy' });
  await earth.must(room, { type: 'start' });
  const late = await stage.player('Late');
  await late.join(room);
  await late.must(room, { type: 'sit', seat: 'venus' });
  return { stage, late, ...table };
}

const ADMIT = { type: 'admit', seat: 'venus' };

describe('a request for a seat', () => {
  test('is granted when one has agreed and the other has left', async () => {
    const { stage, room, earth, mars, late } = await asked();
    await earth.must(room, ADMIT);
    await leave(room, mars);
    await stage.clock.advance(10_000);
    expect((await late.state(room)).seats.venus.player.id).toBe(late.id);
  });

  test.each([[['earth', 'mars']], [['late']]])('lapses when %j have left', async (leavers) => {
    const table = await asked();
    const { stage, room, jupiter } = table;
    for (const name of leavers) await leave(room, table[name]);
    await stage.clock.advance(10_000);
    const { requests, seats } = await jupiter.state(room);
    expect([requests, seats.venus.player]).toEqual([undefined, undefined]);
    expect(jupiter.rooms[room].events).toContainEqual(expect.objectContaining({ type: 'request-lapsed' }));
  });

  test('that was refused cannot be made to that team again', async () => {
    const { room, earth, late } = await asked();
    await earth.must(room, { ...ADMIT, yes: false });
    for (const command of [
      { type: 'sit', seat: 'venus' },
      { type: 'team', team: 'terrestrial' },
    ])
      expect(await late.send(room, command)).toMatchObject(refusal('forbidden', 'turned-away'));
  });

  test('is not granted by a yes that was meant for someone else', async () => {
    const { room, earth } = await asked();
    expect(await earth.send(room, { ...ADMIT, player: 'earlier' })).toMatchObject(
      refusal('wrong-status', 'no-request'),
    );
  });
});

test('the history and the saved text credit everyone who held a seat', async () => {
  const { stage, room, earth, mars, jupiter, late } = await asked();
  for (const player of [earth, mars]) await player.must(room, ADMIT);
  await jupiter.must(room, { type: 'stand' });
  for (const player of [earth, mars, late]) await player.must(room, RESIGN);
  const { rooms } = (await stage.get('/api/players/me/rooms?status=ended', jupiter.identity.token)).body;
  expect(rooms).toMatchObject([
    { room, former: [{ team: 'terrestrial', bot: 'easy' }, { player: jupiter.identity.player }] },
  ]);
  const text = await textOf(stage, room);
  expect(text).toContain('Computer (easy) (Venus for a time); Late (Venus for a time)');
  expect(text).toMatch(/jupiter \(Jupiter for a time.*; Computer \(normal\)/);
  expect(text).toContain('jupiter leaves Jupiter to the computer.');
});

test('the key of the draws holds a sitting from each of a player’s devices', async () => {
  const stage = await openStage();
  const phone = await stage.player('Ada');
  const laptop = await stage.connect(phone.identity);
  const room = await phone.create('odds');
  await phone.must(room, { type: 'sit', seat: 'odd1' }, 'from the phone');
  await laptop.must(room, { type: 'sit', seat: 'odd2' }, 'from the laptop');
  await phone.must(room, { type: 'start' });
  expect((await phone.join(room)).state.fairness.ids).toEqual(['from the phone', 'from the laptop']);
});

describe('what a viewer may see arrives unasked:', () => {
  test('the spectators’ chat, to the players at the end', async () => {
    const stage = await openStage();
    const { room, white, black } = await stage.chess();
    const fan = await stage.player('Fan');
    await fan.must(room, { type: 'chat', channel: 'spectators', text: 'Qh5!' });
    await white.state(room);
    expect(white.all('room:chat')).toEqual([]);
    await black.must(room, RESIGN);
    await white.state(room);
    expect(white.all('room:chat')).toMatchObject([{ channel: 'spectators', text: 'Qh5!' }]);
  });

  test('a team’s earlier secrets, to a latecomer', async () => {
    const stage = await openStage();
    const { room, odd1 } = await stage.table('odds', {}, ['odd1', 'even1']);
    await odd1.must(room, { type: 'bot', seat: 'odd2', level: 'easy' });
    await odd1.must(room, { type: 'start' });
    accepted(await odd1.act(room, 'odd1', { type: 'choose', number: 1 }));
    const late = await stage.player('Late');
    const connection = connect(stage.url, late.identity.token);
    onTestFinished(() => connection.close());
    const client = new RoomClient(connection, room);
    const secrets = () =>
      client.snapshot.events.filter(({ seat, type }) => type === 'chose' && seat === 'odd1');
    const { v } = await client.until(({ state }) => state);
    accepted(await client.send({ type: 'sit', seat: 'odd2' }));
    expect(secrets()).toEqual([]);
    await odd1.must(room, { type: 'admit', seat: 'odd2' });
    await expect.poll(secrets).toMatchObject([{ number: 1 }]);
    // A device that was offline meanwhile is told to read them too.
    expect(await late.join(room, v)).toMatchObject({ reread: true });
    expect(await late.join(room, client.snapshot.v)).not.toHaveProperty('reread');
  });
});

test('a line for one team is not sent to another', async () => {
  const stage = await openStage();
  const { room, odd1 } = await stage.table('odds', {}, ['odd1']);
  await odd1.must(room, { type: 'team', team: 'even' });
  const line = { type: 'chat', channel: 'team', team: 'odd', text: 'our plan' };
  expect(await odd1.send(room, line)).toMatchObject(refusal('forbidden', 'wrong-channel'));
});
