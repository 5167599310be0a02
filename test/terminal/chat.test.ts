import { expect, test } from 'vitest';
import { openStage } from '../support/stage.ts';
import { runTurnhall } from './terminal.ts';

test('a line of 300 kB is refused once, and the link stays up', async () => {
  const stage = await openStage();
  const terminal = runTurnhall(['play', stage.url, '--name', 'Ada']);
  await terminal.shows(/Waiting/);
  terminal.type(`/say ${'x'.repeat(300_000)}\n/say hello\n`);
  await terminal.shows(/<Ada> hello/);
  expect(terminal.output.match(/\[ERROR\].*|connection is lost/g)).toEqual(['[ERROR] That is too long.']);
});

test.each([
  ['en', /Only those who were here during it can read its chat/],
  ['ko', /이 방에 있던 사람만 채팅을 읽고 쓸 수 있어요/],
])('someone who comes after the game is told that its chat is closed (%s)', async (language, closed) => {
  const stage = await openStage();
  const { room, white } = await stage.chess();
  await white.must(room, { type: 'chat', channel: 'all', text: 'Meet at six' });
  await white.must(room, { type: 'resign' });
  const stranger = runTurnhall(['play', `${stage.url}/r/${room}`, '--lang', language]);
  await stranger.shows(closed);
  stranger.type('hello\n');
  await stranger.shows(closed);
  expect(stranger.output).not.toMatch(/Meet at six|\/say/);
});
