import { setImmediate as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { SerialQueue } from './serial-queue.ts';

test('a task that is queued from inside the first waits for it', async () => {
  const queue = new SerialQueue();
  const order = [];
  let inner;
  await queue.run(async () => {
    inner = queue.run(async () => order.push('inner'));
    await pause();
    order.push('outer');
  });
  await inner;
  expect(order).toEqual(['outer', 'inner']);
});

test('a task that throws at once keeps no other waiting', async () => {
  const queue = new SerialQueue();
  const failing = queue.run(() => {
    throw new Error('no');
  });
  const next = queue.run(async () => 'yes');
  await expect(failing).rejects.toThrow('no');
  expect([await next, queue.idle]).toEqual(['yes', true]);
});
