import { expect, onTestFinished, test, vi } from 'vitest';
import { systemClock } from './timers.ts';

const DAY = 86_400_000;

test('a timer of 60 days fires after 60 days, and can be cancelled on the way', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const fired = [];
  systemClock.after(60 * DAY, () => fired.push('kept'));
  const cancel = systemClock.after(60 * DAY, () => fired.push('cancelled'));
  vi.advanceTimersByTime(60 * DAY - 1);
  expect(fired).toEqual([]);
  cancel();
  vi.advanceTimersByTime(1);
  expect(fired).toEqual(['kept']);
});
