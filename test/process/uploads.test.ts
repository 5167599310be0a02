import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { busyGames } from '../support/busy-games.ts';
import { startServerProcess } from '../support/server-process.ts';
import { register } from '../support/visitor.ts';

const MB = 1024 * 1024;
const fill = (game) => game.repeat(Math.floor((10 * MB) / Buffer.byteLength(game)));

const WORST_FILES = {
  'many short words': () => fill(`[Event "가"]\n${'a '.repeat(2999)}*\n`),
  'the longest games': () => fill(`[Event "?"]\n${'Nf3 Nf6 Ng1 Ng8 '.repeat(750)}*\n`),
  'the deepest variations': () =>
    fill(`[Event "?"]\n1. e4 ${`${'(d4 '.repeat(100)}${')'.repeat(100)}`.repeat(5)} *\n`),
  'line ends alone': () => `{가}${'\r'.repeat(10 * MB - 20)}1. e4 *`,
  'short lines': () => fill(`[Event "가"]\r1. e4 {${'a\r'.repeat(240_000)}} *\r`),
  'one endless comment': () => `[Event "가"]\r1. e4 {${'a\r'.repeat(5 * MB - 20)}} *`,
};

// With the limits off nothing is refused for its moves, so every game is read. The longest would take minutes to store.
test.each([...Object.keys(WORST_FILES).map((kind) => [kind, 'on']), ['many short words', 'off']])(
  'under a 256 MB heap, four uploads at once of %s end, with the limits %s, and games go on',
  async (kind, limits) => {
    const env = { NODE_OPTIONS: '--max-old-space-size=256', RATE_LIMITS: limits, TRUST_PROXY: '1' };
    const server = await startServerProcess({ env });
    onTestFinished(server.stop);
    const games = await busyGames(server.url, 2, undefined, () => sleep(250));
    const body = gzipSync(WORST_FILES[kind]());
    const upload = async (visitor) => {
      const { token } = await register(server.url, 'Eve');
      const headers = {
        authorization: `Bearer ${token}`,
        'content-encoding': 'gzip',
        'x-forwarded-for': `10.0.0.${visitor}`,
      };
      const response = await fetch(`${server.url}/api/imports`, { method: 'POST', body, headers });
      const { games: results, error } = await response.json();
      return `${response.status} ${error?.reason ?? results[0].error?.code ?? 'stored'}`;
    };
    const haveMoved = games.mark(3);
    const isTooMuch = /words|longest|deepest/.test(kind) && limits === 'on';
    const isUnreadable = /words|endless/.test(kind);
    const expected = isTooMuch ? '413 too-many-moves' : isUnreadable ? '422 bad-request' : '201 stored';
    expect(await Promise.all([1, 2, 3, 4].map(upload))).toEqual(Array(4).fill(expected));
    await expect.poll(haveMoved).toBe(true);
    await games.stop();
  },
);
