import { expect, test } from 'vitest';
import { lastStone } from '../../docs/examples/last-stone.ts';
import { playAtRandom } from '../rules/random-play.ts';
import { openStage, refusal } from '../support/stage.ts';

test('the manual’s example game keeps the contract', () => {
  const imaginable = [1, 2, 3].map((count) => ({ type: 'take', count }));
  const check = ({ stones }) => expect(stones).toBeGreaterThanOrEqual(0);
  for (let seed = 0; seed < 20; seed++)
    playAtRandom(lastStone, { options: {}, seed, imaginable, check, thorough: true });
});

test('the manual’s example game is played, timed, kept and saved by a server that knows nothing of it', async () => {
  const stage = await openStage({ extraGames: [lastStone] });
  const { room, north, south } = await stage.table('last-stone', { most: 5 }, ['north', 'south']);
  await north.must(room, { type: 'start' });
  await north.act(room, 'north', { type: 'take', count: 3 });
  expect(await south.act(room, 'south', { type: 'take', count: 3 })).toMatchObject(
    refusal('illegal-action', 'too-many'),
  );
  await stage.restart();
  for (const { identity } of [north, south]) await stage.watcher(room, identity);
  await stage.clock.advance(60_000);
  const text = await (await fetch(`${stage.url}/api/rooms/${room}/export`)).text();
  expect(text).toContain('north takes 3.\r\nsouth ran out of time.\r\nsouth takes 1.');
  expect(text).toContain('north wins. The last stone is taken.');
});
