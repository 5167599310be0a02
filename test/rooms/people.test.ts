import { expect, test } from 'vitest';
import { openStage, refusal } from '../support/stage.ts';

test('a host removes someone for good: through a restart, the game and its rematch', async () => {
  const stage = await openStage();
  const { room, odd1: host, even1: pest } = await stage.table('odds', {}, ['odd1', 'even1']);
  expect(await pest.send(room, { type: 'ban', player: host.id })).toMatchObject(
    refusal('forbidden', 'not-host'),
  );
  expect(await host.send(room, { type: 'ban', player: host.id })).toMatchObject(
    refusal('forbidden', 'cannot-ban'),
  );
  await host.must(room, { type: 'ban', player: pest.id });
  expect((await host.state(room)).seats.even1).toEqual({ team: 'even' });
  await stage.restart();
  const [hostAgain, pestAgain] = [
    await stage.watcher(room, host.identity),
    await stage.connect(pest.identity),
  ];
  const expectKeptOut = async (code) => {
    for (const command of [
      { type: 'team', team: 'even' },
      { type: 'chat', channel: 'spectators', text: 'hi' },
    ]) {
      expect(await pestAgain.send(code, command)).toMatchObject(refusal('forbidden', 'banned'));
    }
  };
  for (const command of [{ type: 'start' }, { type: 'resign' }, { type: 'offer', what: 'rematch' }]) {
    await expectKeptOut(room);
    await hostAgain.must(room, command);
  }
  await expectKeptOut((await hostAgain.state(room)).rematch);
});
