import { expect, test } from 'vitest';
import { killRounds } from '../endurance/kill-rounds.ts';

test.each(['SIGKILL', 'SIGTERM'])('%s during 30 busy games loses no acknowledged command', async (signal) => {
  expect(await killRounds(3, signal)).toBeGreaterThan(30 * 20);
});
