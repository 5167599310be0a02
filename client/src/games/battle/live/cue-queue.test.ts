import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CueQueue } from './cue-queue.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function makeQueue() {
  const heard: string[] = [];
  const queue = new CueQueue<string>(
    () => ({ beat: 100, lasts: 250 }),
    (event) => heard.push(event),
  );
  return { queue, heard, shown: () => queue.playing.value.map(({ event }) => event) };
}

test('the events of one action follow each other, and then leave', () => {
  const { queue, shown } = makeQueue();
  queue.add(['hit', 'out']);
  expect(shown()).toEqual(['hit']);
  vi.advanceTimersByTime(100);
  expect(shown()).toEqual(['hit', 'out']);
  vi.advanceTimersByTime(250);
  expect(shown()).toEqual([]);
});

test('the next action begins at once, and what it overtakes is shown in silence', () => {
  const { queue, heard, shown } = makeQueue();
  queue.add(['hit', 'out']);
  queue.add(['heal']);
  expect(shown()).toEqual(['hit', 'out', 'heal']);
  expect(heard).toEqual(['hit', 'heal']);
  expect(queue.waiting.value).toEqual([]);
});
