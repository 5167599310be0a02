import { Connection } from '@turnhall/shared/client/connection';
import { RoomClient } from '@turnhall/shared/client/room-client';
import { expect, test } from 'vitest';
import { handClock } from '../support/hand-clock.ts';

const ROOM = 'BCDFGHJK23';
const refused = (error) => ({ ok: false, error: { message: '', ...error } });
const limited = (retryAfterMs) => refused({ code: 'rate-limited', retryAfterMs });
const joined = (more) => ({ ok: true, v: 2, state: {}, events: [{ v: 1 }], chat: [], more });

/** A connection whose server gives these answers in turn, and then none. */
function scripted(...answers) {
  const clock = handClock();
  const asked = [];
  const socket = {
    connected: true,
    on() {},
    emit(name, _payload, acknowledge) {
      asked.push(name);
      if (answers.length > 0) acknowledge(answers.shift());
    },
  };
  const wait = async (ms) => {
    await new Promise(setImmediate);
    await clock.advance(ms, { wait: false });
    await new Promise(setImmediate);
  };
  return { connection: new Connection({ socket, clock, makeId: () => 'id' }), asked, clock, wait };
}

test('a request that meets a fault in the server is not sent again', async () => {
  const fault = refused({ code: 'unavailable', reason: 'server-fault' });
  const { connection, asked, wait } = scripted(fault, { ok: true });
  const answer = connection.request('room:version', { room: ROOM });
  await wait(3000);
  expect([await answer, asked]).toEqual([fault, ['room:version']]);
});

test('a history that meets a rate limit goes on from the page that was refused', async () => {
  const { connection, asked, wait } = scripted(joined(true), limited(1000), { ok: true, events: [{ v: 2 }] });
  const client = new RoomClient(connection, ROOM);
  const errors = [];
  client.changes.add(({ error }) => error && errors.push(error));
  await wait(1000);
  expect(asked).toEqual(['room:join', 'room:events', 'room:events']);
  expect([client.snapshot.events, errors]).toEqual([[{ v: 1 }, { v: 2 }], []]);
});

test('a long wait shows as an error until it is over', async () => {
  const { connection, wait } = scripted(limited(60_000), joined());
  const client = new RoomClient(connection, ROOM);
  await wait(59_000);
  expect(client.snapshot.error).toMatchObject({ retryAfterMs: 60_000 });
  await wait(1000);
  expect(client.snapshot).toMatchObject({ v: 2, error: undefined });
});

test('leaving ends the wait, so that no timer keeps a program alive', async () => {
  const { connection, clock, wait } = scripted(limited(60_000), { ok: true });
  const client = new RoomClient(connection, ROOM);
  await wait(0);
  client.leave();
  expect(clock.pending).toBe(0);
});
