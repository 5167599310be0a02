import { expect, test } from 'vitest';
import { clockText } from './clock-text.ts';

test.each([
  [-50, '0:00.0'],
  [9_999, '0:09.9'],
  [10_000, '0:10'],
  [179_999, '2:59'],
  [3_600_000, '1:00:00'],
])('%i ms reads %s', (ms, text) => {
  expect(clockText(ms)).toBe(text);
});
