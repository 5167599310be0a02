import { expect, test } from 'vitest';
import { openStage, refusal } from '../support/stage.ts';

const say = (channel, text) => ({ type: 'chat', channel, text });
const texts = (lines) => lines.map(({ text }) => text);

async function heard(viewer, room) {
  await viewer.state(room);
  return texts(viewer.all('room:chat'));
}

test('while a game runs, spectators have a chat of their own that the players cannot see', async () => {
  const stage = await openStage();
  const { room, white, black } = await stage.chess();
  const fan = await stage.player('Fan');
  await fan.join(room);
  expect(await fan.send(room, say('all', 'Play e4'))).toMatchObject(refusal('forbidden', 'wrong-channel'));
  expect(await white.send(room, say('spectators', 'Any tips?'))).toMatchObject(refusal('forbidden'));
  await fan.must(room, say('spectators', 'e4 is best'));
  await stage.clock.advance(1);
  expect(await white.send(room, say('all', 'Good luck'))).toEqual({ ok: true, v: 2 });
  expect(await heard(black, room)).toEqual(['Good luck']);
  expect(await heard(fan, room)).toEqual(['e4 is best', 'Good luck']);
  expect(texts((await black.join(room)).chat)).toEqual(['Good luck']);
  await white.must(room, { type: 'resign' });
  await stage.restart();
  expect(texts((await (await stage.connect(black.identity)).join(room)).chat)).toEqual([
    'e4 is best',
    'Good luck',
  ]);
});

test('someone who changes teams reads neither the old team’s new lines nor the new team’s old ones', async () => {
  const stage = await openStage();
  const { room, odd1, odd2: mover, even1 } = await stage.table('odds', {}, ['odd1', 'odd2', 'even1']);
  await even1.must(room, say('team', 'even, before'));
  await mover.must(room, { type: 'team', team: 'even' });
  await odd1.must(room, say('team', 'odd, after'));
  await even1.must(room, say('team', 'even, after'));
  expect(await heard(mover, room)).toEqual(['even, after']);
  expect(texts((await mover.join(room)).chat)).toEqual(['even, after']);
  expect((await (await stage.connect()).join(room)).chat).toEqual([]);
});

test('each channel keeps its latest hundred lines, and a join gets fifty', async () => {
  const stage = await openStage();
  const { room, odd1 } = await stage.table('odds', {}, ['odd1']);
  await odd1.must(room, say('all', 'public'));
  for (let line = 1; line <= 105; line++) await odd1.must(room, say('team', `line ${line}`));
  expect(await stage.store.chat.read(room)).toHaveLength(101);
  await stage.restart();
  const { chat } = await (await stage.connect(odd1.identity)).join(room);
  expect(texts(chat)).toEqual(Array.from({ length: 50 }, (_, index) => `line ${56 + index}`));
  expect(texts((await (await stage.connect()).join(room)).chat)).toEqual(['public']);
});

test('a line may have 500 characters in any script, and stays one line of text', async () => {
  const { room, white } = await (await openStage()).chess();
  for (const character of ['a', '한', '🙂', '🇰🇷']) {
    await white.must(room, say('all', character.repeat(500)));
    expect(await white.send(room, say('all', character.repeat(501)))).toMatchObject(refusal('too-large'));
  }
  expect(await white.send(room, say('all', ' \u200b\n'))).toMatchObject(refusal('bad-request', 'empty-text'));
  await white.must(room, say('all', '<b>"hi"</b>\r\n\u001b[2J'));
  expect((await heard(white, room)).at(-1)).toBe('<b>"hi"</b> [2J');
});
