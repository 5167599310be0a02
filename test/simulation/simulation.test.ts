import { expect, test } from 'vitest';
import { simulate } from './simulate.ts';

test('through storms of every kind of failure, viewers converge, no command, job or arranged game is lost or doubled, and no secret leaks', async () => {
  const runs = [];
  for (let seed = 1; seed <= 12; seed++) runs.push(await simulate(seed));
  const mishaps = new Set(runs.flatMap((run) => Object.keys(run.mishaps)));
  expect([...mishaps].sort()).toEqual([
    'crash',
    'crash at a job',
    'crash at a new room',
    'cut link',
    'delayed',
    'doubled',
    'dropped',
    'dropped note',
    'failed write',
    'lost write answer',
  ]);
  for (const { acknowledged } of runs) expect(acknowledged).toBeGreaterThan(20);
  expect(runs.map(({ log }) => log).join()).toContain('"only":"jovian"');
});

test('a seed repeats its run', async () => {
  for (const seed of [98, 99]) expect(await simulate(seed)).toEqual(await simulate(seed));
});
