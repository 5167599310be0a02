import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openStage } from '../support/stage.ts';

test('a crowd that is served in slices hears every version in order, and before any later answer', async () => {
  const stage = await openStage();
  const { room, white, play } = await stage.chess();
  const crowd = await Promise.all(Array.from({ length: 200 }, () => stage.watcher(room)));
  await play('e4', 'e5');
  // Nothing is asked here, so only the slices can bring it.
  for (const { rooms, socket } of crowd)
    while (rooms[room].v < 4) await new Promise((heard) => socket.once('room:update', heard));
  await play('Nf3', 'Nc6');
  const state = await white.state(room);
  expect(await Promise.all(crowd.map((spectator) => spectator.state(room)))).toEqual(crowd.map(() => state));
});

test.each(['websocket', 'polling'])('an answer in any script arrives whole over %s', async (transport) => {
  const stage = await openStage();
  const ada = await stage.player('Ada', { transports: [transport] });
  const room = await ada.create('chess');
  const texts = ['é', '체스 ♞ 🎲', 'plain'];
  for (const text of texts) await ada.must(room, { type: 'chat', channel: 'all', text });
  expect((await ada.join(room)).chat.map(({ text }) => text)).toEqual(texts);
});

test.each([
  ['br, gzip', 'br'],
  ['gzip, deflate', 'gzip'],
  ['br;q=0, gzip', 'gzip'],
  ['identity', null],
])(
  'a script is sent to a browser that accepts "%s" as %s, to keep for a year',
  async (accepted, encoding) => {
    const stage = await openStage();
    const folder = new URL('../../dist/page/assets/', import.meta.url);
    const name = readdirSync(folder).find((file) => file.endsWith('.js'));
    const response = await fetch(`${stage.url}/assets/${name}`, { headers: { 'accept-encoding': accepted } });
    expect(response.headers.get('content-encoding')).toBe(encoding);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': expect.stringMatching(/^text\/javascript; charset=utf-8$/i),
      'cache-control': 'public, max-age=31536000, immutable',
      vary: 'Accept-Encoding',
    });
    expect(await response.text()).toBe(readFileSync(new URL(name, folder), 'utf8'));
  },
);
