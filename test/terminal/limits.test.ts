import { expect, test } from 'vitest';
import { openStage } from '../support/stage.ts';
import { runTurnhall } from './terminal.ts';

test('a join that meets a rate limit says that it is waiting', async () => {
  const stage = await openStage({ env: { RATE_LIMITS: 'on', RATE_ADDRESS_WRITES: '1' } });
  const host = await stage.player('Ada');
  const room = await host.create('chess', {});
  await host.join(room);
  await runTurnhall(['play', `${stage.url}/r/${room}`]).shows(/Turnhall will retry by itself/);
});

test('too many wrong codes end the command, since this code may be wrong too', async () => {
  const stage = await openStage({ env: { RATE_LIMITS: 'on', RATE_ADDRESS_MISSES: '1' } });
  await (await stage.connect()).join('BBBBBB');
  const terminal = runTurnhall(['play', `${stage.url}/r/CCCCCC`]);
  expect(await terminal.exited).not.toBe(0);
  expect(terminal.output).toContain('Too many wrong codes');
});
