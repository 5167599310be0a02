import { expect, test } from 'vitest';
import { openStage } from '../support/stage.ts';

async function previewOf(stage, path, headers = {}) {
  const page = await (await fetch(stage.url + path, { headers })).text();
  const tags = [...page.matchAll(/<meta property="og:(\w+)" content="([^"]*)"/g)];
  return { page, ...Object.fromEntries(tags.map(([, name, content]) => [name, content])) };
}

test.each([
  ['chess', 'Chess', '체스'],
  ['planets', 'Planet war', '행성 전쟁'],
])('an invitation to %s names its host and its game, and has a picture', async (game, english, korean) => {
  const stage = await openStage();
  const room = await (await stage.player('Ada')).create(game);
  const { title, description, image } = await previewOf(stage, `/r/${room.toLowerCase()}`);
  expect([title, description]).toEqual([
    `Ada invites you: ${english}`,
    expect.stringContaining('take a seat'),
  ]);
  expect((await fetch(image)).headers.get('content-type')).toBe('image/jpeg');
  expect((await previewOf(stage, `/r/${room}`, { 'accept-language': 'ko-KR' })).title).toBe(
    `Ada 님의 초대: ${korean}`,
  );
  expect((await previewOf(stage, `/r/${room}?lang=ko`)).title).toBe(`Ada 님의 초대: ${korean}`);
});

test('a running game names its players, and the picture is at the public address', async () => {
  const stage = await openStage({ env: { PUBLIC_URL: 'https://games.example/' } });
  const { room } = await stage.chess();
  expect(await previewOf(stage, `/r/${room}`)).toMatchObject({
    title: 'Chess: white vs black',
    image: 'https://games.example/previews/chess.jpg',
  });
});

test('the picture is at the address that a proxy was asked for, if the proxy is trusted', async () => {
  const forwarded = { 'x-forwarded-proto': 'https', 'x-forwarded-host': 'games.example' };
  for (const proxies of ['1', '0']) {
    const stage = await openStage({ env: { TRUST_PROXY: proxies } });
    const room = await (await stage.player('Ada')).create('chess');
    const origin = proxies === '1' ? 'https://games.example' : stage.url;
    expect((await previewOf(stage, `/r/${room}`, forwarded)).image).toBe(`${origin}/previews/chess.jpg`);
  }
});

test('a name stays text', async () => {
  const stage = await openStage();
  const room = await (await stage.player(`"></title><b>$' {{game}}`)).create('chess');
  const { title, page } = await previewOf(stage, `/r/${room}`);
  expect(title).toBe('&#34;&#62;&#60;/title&#62;&#60;b&#62;$&#39; {{game}} invites you: Chess');
  expect(page).not.toContain('<b>');
});

test('a wrong code gets the plain page, and counts as a guess', async () => {
  const stage = await openStage({ env: { RATE_LIMITS: 'on', RATE_ADDRESS_MISSES: '1' } });
  const room = await (await stage.player('Ada')).create('chess');
  for (const code of ['NOSUCH', room])
    expect((await previewOf(stage, `/r/${code}`)).page).toContain('<title>Turnhall</title>');
});
