import { expect, test } from 'vitest';
import lastStone from '../../docs/examples/last-stone.ts';
import { openStage, refusal } from '../support/stage.ts';
import { openTournament } from '../support/tournament.ts';
import { accepted } from '../support/visitor.ts';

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

test('it runs in a club’s tournament, to the final', async () => {
  const stage = await openStage({ extraGames: [lastStone] });
  const plan = { game: 'last-stone', format: 'knockout', options: { most: 5 }, breakSeconds: 0 };
  const cup = await openTournament(stage, plan, 'Ada', 'Ben', 'Cy', 'Di');
  await cup.order({ type: 'start' });
  let winner;
  for (const [index, count] of [2, 1].entries()) {
    const ofRound = async () => (await cup.games()).filter(({ round }) => round === index + 1);
    await stage.soon(ofRound).toHaveLength(count);
    for (const game of await ofRound()) {
      await stage.soon(async () => (await stage.get(`/api/rooms/${game.room}`)).status).toBe(200);
      await cup.sit(game);
      winner = cup.personOf(game.second);
      accepted(await cup.personOf(game.first).act(game.room, 'north', { type: 'take', count: 2 }));
      accepted(await winner.act(game.room, 'south', { type: 'take', count: 3 }));
    }
  }
  await stage.soon(async () => (await cup.state()).status).toBe('ended');
  expect((await cup.read('/standings')).rows[0]).toMatchObject({ member: winner.member, rank: 1 });
});
