import { expect, onTestFinished, test, vi } from 'vitest';
import { FairQueue, FULL_TURN } from './fair-queue.ts';

test('a burst starts a turn’s worth at a time, in order, and another key does not wait behind it', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const nextTurn = () => vi.advanceTimersToNextTimerAsync();
  const queue = new FairQueue();
  const started = [];
  const ask = (key, name, weight) => {
    const start = () => started.push(name);
    const turn = queue.enter(key, weight);
    if (turn) void turn.then(start);
    else start();
  };
  for (const [name, weight] of Object.entries({ a: 1, b: FULL_TURN, c: 1, d: 1, e: FULL_TURN }))
    ask('eve', name, weight);
  ask('ada', 'A', 1);
  const turns = [started.join('')];
  while (turns.length < 4) turns.push(await nextTurn().then(() => started.join('')));
  expect(turns).toEqual(['aA', 'aAb', 'aAbcd', 'aAbcde']);
  await nextTurn();
  expect(queue.enter('eve', FULL_TURN)).toBeUndefined();
});
