import { expect, test } from 'vitest';
import { openStage, refusal } from '../support/stage.ts';

const say = (text, channel = 'all') => ({ type: 'chat', channel, text });
const textsOf = ({ chat }) => chat.map(({ text }) => text);

async function endedGame(stage, during = async () => {}) {
  const table = await stage.chess();
  const { room, white } = table;
  await white.must(room, say('meet at mine at six'));
  await during(table);
  await white.must(room, { type: 'resign' });
  return table;
}

test('someone who comes after the game reads none of its chat, old or new, and cannot write there', async () => {
  const stage = await openStage();
  const { room, black } = await endedGame(stage);
  const strangers = [await stage.connect(), await stage.player('Eve')];
  for (const stranger of strangers)
    expect(await stranger.join(room)).toMatchObject({
      state: { status: 'ended' },
      chat: [],
      chatClosed: true,
    });
  for (const channel of ['all', 'spectators'])
    expect(await strangers[1].send(room, say('hi', channel))).toMatchObject(
      refusal('forbidden', 'chat-closed'),
    );
  await black.must(room, say('gg'));
  for (const stranger of strangers) {
    expect(textsOf(await stranger.join(room))).toEqual([]);
    expect(stranger.all('room:chat')).toEqual([]);
  }
  expect(textsOf(await black.join(room))).toEqual(['meet at mine at six', 'gg']);
});

test('a spectator who left before the end, or stayed from the lobby, keeps the chat after a restart', async () => {
  const stage = await openStage();
  const [host, early, brief, peeker] = await Promise.all(
    ['A', 'B', 'C', 'D'].map((name) => stage.player(name)),
  );
  const room = await host.create('chess');
  for (const person of [host, early, peeker]) await person.join(room);
  await peeker.ask('room:leave', { room });
  await host.must(room, { type: 'sit', seat: 'white' });
  await host.must(room, { type: 'bot', seat: 'black' });
  await brief.join(room);
  for (const person of [brief, early]) await person.ask('room:leave', { room });
  await host.must(room, say('just us'));
  await host.must(room, { type: 'resign' });
  await stage.restart();
  const reads = async ({ identity }) => textsOf(await (await stage.connect(identity)).join(room));
  expect(await Promise.all([early, brief, peeker].map(reads))).toEqual([['just us'], ['just us'], []]);
  await (await stage.connect(brief.identity)).must(room, say('well played'));
});

test('a spectator with no token reads on for as long as that socket stays', async () => {
  const stage = await openStage();
  let watcher;
  const { room, black } = await endedGame(stage, async (table) => {
    watcher = await stage.watcher(table.room);
  });
  await black.must(room, say('gg'));
  expect(textsOf(await watcher.join(room))).toEqual(['meet at mine at six', 'gg']);
  await watcher.ask('room:leave', { room });
  expect(textsOf(await watcher.join(room))).toEqual([]);
});
