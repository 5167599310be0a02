import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { gain, median, share } from './statistics.ts';

const MAIN = fileURLToPath(new URL('main.ts', import.meta.url));

async function balance(flags) {
  const { stdout } = await promisify(execFile)(process.execPath, [
    '--import',
    'tsx',
    MAIN,
    ...flags.split(' '),
  ]);
  return stdout.split('\n').filter((line) => line.startsWith('|'));
}

test('a tiny run prints every row, and the same figures whatever the number of workers', async () => {
  const table = await balance('--size 0.002 --workers 1');
  expect(table[0]).toBe('| Measure | Target | `original` | `balanced` | Met |');
  for (const words of [
    'acts first',
    '`hulk`',
    'beats `greedy`',
    'uses `equip`',
    '`moon`',
    'Median',
    'swapped',
    'first out',
    'one kind of action',
    '`greedy` beats',
  ])
    expect(table.find((line) => line.includes(words))).toMatch(/\(\S+ to \S+\) \| (yes|\*\*no\*\*) \|$/);
  const part = await balance('--size 0.002 --workers 2 --game heroes --rows normal,levels');
  expect(table).toEqual(expect.arrayContaining(part));
});

test('a row that does not exist is refused by name', async () => {
  await expect(balance('--rows luck')).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringContaining('rows'),
  });
});

test('the intervals match worked examples', () => {
  const halves = Array.from({ length: 100 }, (_, index) => index % 2);
  expect(share(halves)).toMatchObject({
    value: 50,
    low: expect.closeTo(40.4, 1),
    high: expect.closeTo(59.6, 1),
  });
  expect(gain(halves, Array(100).fill(0))).toMatchObject({ value: 50, low: expect.closeTo(40.2, 1) });
  expect(median(halves.map((_, index) => index))).toMatchObject({ value: 50, low: 40, high: 59 });
});
