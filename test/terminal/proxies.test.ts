import { expect, test } from 'vitest';
import { PROXY_HABITS, startAwkwardProxy } from '../support/awkward-proxy.ts';
import { openStage } from '../support/stage.ts';
import { runTurnhall } from './terminal.ts';

test.each(PROXY_HABITS)('the terminal plays, and exits, behind a proxy that %s', async (habit) => {
  const stage = await openStage();
  const url = await startAwkwardProxy(stage.service.port, habit);
  const white = runTurnhall(['play', url, '--seat', 'white']);
  const [, room] = await white.shows(/\/r\/(\w+)/);
  const black = await stage.player('Bo');
  await black.must(room, { type: 'sit', seat: 'black' });
  white.type('e4\n');
  await white.shows(/White: e4/);
  white.type('/quit\n');
  expect(await white.exited).toBe(0);
});
