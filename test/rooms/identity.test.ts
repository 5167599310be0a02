import { describe, expect, test } from 'vitest';
import { openStage } from '../support/stage.ts';

const signUp = (stage, name = 'Ada', headers = {}) =>
  stage.call('POST', '/players', { body: { name }, headers });
const me = (stage, { token }) => stage.call('GET', '/players/me', { token });
const byCookie = (stage, { cookie }, headers) =>
  stage.call('POST', '/players/recover', { headers: { cookie, ...headers } });
const byKey = (stage, key, headers) => stage.call('POST', '/players/recover', { body: { key }, headers });
const makeKey = async (stage, { token }) => (await stage.call('POST', '/players/me/key', { token })).key;
const offer = async (stage, { token }) => (await stage.call('POST', '/players/me/transfer', { token })).code;
const redeem = (stage, code) => stage.call('POST', '/players/transfers', { body: { code } });
const devicesOf = async (stage, { token }) =>
  (await stage.call('GET', '/players/me/devices', { token })).devices;

async function twoNodes(options) {
  const stage = await openStage(options);
  return { stage, other: await stage.otherNode(), ada: await signUp(stage) };
}

describe('the cookie', () => {
  test('gets the same player a new token, on any node and after a restart, and is good for nothing else', async () => {
    const { stage, other, ada } = await twoNodes();
    expect(ada.setCookie).toMatch(/; Max-Age=34560000; Path=\/api\/players; .*; HttpOnly; SameSite=Strict$/);
    await stage.restart();
    const again = await byCookie(other, ada);
    expect(again).toMatchObject({ status: 201, player: ada.player });
    // Both tokens stand, as one device.
    expect([await devicesOf(stage, ada), await devicesOf(stage, again)]).toMatchObject([[{}], [{}]]);
    expect((await byCookie(stage, again)).player).toEqual(ada.player);

    const [name, value] = ada.cookie.split('=');
    expect((await stage.call('GET', '/players/me', { headers: { cookie: ada.cookie } })).status).toBe(401);
    expect((await me(stage, { token: value })).status).toBe(401);
    expect((await byKey(stage, value)).status).toBe(401);
    expect((await byCookie(stage, { cookie: `${name}=${ada.token}` })).error.reason).toBe('no-cookie');
    await expect(stage.connect({ ...ada, token: value })).rejects.toThrow('unauthorized');
    expect(JSON.stringify(await stage.backend.dump())).not.toContain(value);
  });

  test('lets a page ask for "whoever I was, or else someone new", and no one else get the old player', async () => {
    const { stage, ada } = await twoNodes();
    const ask = (resume, cookie) =>
      stage.call('POST', '/players', { body: { name: 'New', resume }, headers: { cookie } });
    expect((await ask(true, ada.cookie)).player).toEqual(ada.player);
    expect((await ask(true, 'other=1')).player.name).toBe('New');
    expect((await ask(undefined, ada.cookie)).player.name).toBe('New');
  });

  test.each([
    { origin: 'https://evil.example' },
    { origin: 'https://friend.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'same-site' },
  ])('is neither taken nor set in a request with %j', async (headers) => {
    const { stage, ada } = await twoNodes({ env: { ALLOWED_ORIGINS: 'https://friend.example' } });
    expect((await byCookie(stage, ada, headers)).error.reason).toBe('other-site');
    const stranger = await stage.call('POST', '/players', {
      body: { name: 'Eve', resume: true },
      headers: { ...headers, cookie: ada.cookie },
    });
    expect([stranger.player.name, stranger.cookie]).toEqual(['Eve', undefined]);
    expect((await byCookie(stage, ada, { origin: stage.url })).status).toBe(201);
  });

  test('has a name of its own on each server, and is Secure only over HTTPS', async () => {
    const [plain, proxied] = [await openStage(), await openStage({ env: { TRUST_PROXY: '1' } })];
    const [ada, bora] = [
      await signUp(plain),
      await signUp(proxied, 'Bora', { 'x-forwarded-proto': 'https' }),
    ];
    expect([ada, bora].map(({ setCookie }) => setCookie.includes('; Secure'))).toEqual([false, true]);
    const cookie = `${ada.cookie}; ${bora.cookie}`;
    expect((await byCookie(plain, { cookie })).player).toEqual(ada.player);
    expect((await byCookie(proxied, { cookie })).player).toEqual(bora.player);
  });
});

describe('a recovery key', () => {
  test('works again and again, however it is written, until the next one, and is stored only as a hash', async () => {
    const { stage, other, ada } = await twoNodes();
    expect((await me(stage, ada)).hasKey).toBeUndefined();
    const key = await makeKey(stage, ada);
    expect((await me(other, ada)).hasKey).toBe(true);
    const plain = key.replaceAll('-', '');
    const wide = plain.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
    const spellings = [
      key,
      plain,
      ` ${key.toLowerCase().replaceAll('-', ' ')}\n`,
      wide,
      `<https://a.example/recover#${key}>.`,
    ];
    for (const spelling of spellings)
      expect((await byKey(other, spelling)).player, spelling).toEqual(ada.player);
    const stored = JSON.stringify([await stage.backend.dump(), stage.logged, other.logged]);
    expect([stored.includes(key), stored.includes(plain)]).toEqual([false, false]);

    const next = await makeKey(other, ada);
    expect((await byKey(stage, key)).error.reason).toBe('bad-key');
    expect((await byKey(stage, '', { cookie: ada.cookie })).error.reason).toBe('bad-key');
    expect((await byKey(stage, next)).status).toBe(201);
  });

  test('cannot be guessed at without limit, even all at once, and right ones are not counted', async () => {
    const { stage, other, ada } = await twoNodes({ env: { RATE_LIMITS: 'on', RATE_ADDRESS_KEYS: '3' } });
    const key = await makeKey(stage, ada);
    for (let use = 0; use < 5; use++) expect((await byKey(stage, key)).status).toBe(201);
    const guesses = [
      ...[stage, other].flatMap((node) => [byKey(node, 'wrong'), redeem(node, 'wrong')]),
      stage.call('POST', '/players/whose', { body: { key: 'wrong' } }),
    ];
    expect((await Promise.all(guesses)).filter(({ status }) => status === 429)).toHaveLength(2);
    expect((await byKey(other, key)).error.reason).toBe('rate-address-keys');
    expect((await byCookie(stage, ada)).status).toBe(201);
  });
});

describe('a transfer code', () => {
  test('gives another device the same player once, and tells whose it is without being spent', async () => {
    const { stage, other, ada } = await twoNodes();
    const code = await offer(stage, ada);
    expect((await me(stage, { token: code })).status).toBe(401);
    expect((await other.call('POST', '/players/whose', { body: { code } })).player).toEqual(ada.player);
    const [first, second] = (await Promise.all([redeem(stage, code), redeem(other, code)])).sort(
      (a, b) => a.status - b.status,
    );
    expect([first.player, second.error.reason]).toEqual([ada.player, 'bad-transfer']);
    expect((await redeem(stage, first.token)).status).toBe(404);
    expect(await devicesOf(stage, ada)).toHaveLength(2);
  });

  test('ends with the next one, and after five minutes', async () => {
    const { stage, other, ada } = await twoNodes();
    const [old, late] = [await offer(stage, ada), await offer(other, ada)];
    expect((await redeem(stage, old)).status).toBe(404);
    await stage.passTime(5 * 60_000);
    expect((await redeem(stage, late)).status).toBe(404);
  });
});

describe('devices', () => {
  const IPHONE =
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1';

  test('are listed with their kind and when they were last seen', async () => {
    const { stage, ada } = await twoNodes();
    const phone = await byKey(stage, await makeKey(stage, ada), { 'user-agent': IPHONE });
    await stage.passTime(3_600_000);
    const seenAt = stage.clock.now();
    await stage.connect(phone);
    await expect
      .poll(() => devicesOf(stage, ada))
      .toEqual([
        { id: expect.any(String), current: true, lastSeenAt: seenAt },
        { id: expect.any(String), lastSeenAt: seenAt, browser: 'Safari', platform: 'iOS' },
      ]);
  });

  test('signing one out ends all its tokens, its cookie and its sockets, on every node, and no other’s', async () => {
    const { stage, other, ada } = await twoNodes();
    const phone = await byKey(stage, await makeKey(stage, ada));
    const app = await byCookie(stage, phone);
    const [kept, ...lost] = await Promise.all([ada, phone, app].map((each) => other.connect(each)));
    const path = `/players/me/devices/${(await devicesOf(stage, ada))[1].id}`;
    const signOut = async ({ token }) => (await stage.call('DELETE', path, { token })).status;
    expect([await signOut(await signUp(stage, 'Eve')), await signOut(ada), await signOut(ada)]).toEqual([
      404, 204, 404,
    ]);
    await expect.poll(() => lost.map(({ socket }) => socket.connected)).toEqual([false, false]);
    for (const each of [phone, app])
      expect([(await me(other, each)).status, (await byCookie(other, each)).status]).toEqual([401, 401]);
    expect((await kept.ask('inbox:watch', {})).ok).toBe(true);
  });

  test('past the limit, the token that has been unused for longest ends', async () => {
    const { stage, ada } = await twoNodes({ env: { MAX_PLAYER_TOKENS: '2' } });
    const key = await makeKey(stage, ada);
    const idle = await byKey(stage, key);
    await stage.passTime(3_600_000);
    await me(stage, ada);
    await expect
      .poll(async () => (await stage.store.players.tokensOf(ada.player.id))[0].last_seen_at)
      .toBe(stage.clock.now());
    const newest = await byKey(stage, key);
    const statuses = await Promise.all(
      [ada, idle, newest].map(async (each) => (await me(stage, each)).status),
    );
    expect(statuses).toEqual([200, 401, 200]);
  });

  test('one that keeps losing its token pushes out no other', async () => {
    const { stage, ada } = await twoNodes({ env: { MAX_PLAYER_TOKENS: '12' } });
    let forgetful = await byKey(stage, await makeKey(stage, ada));
    for (let visit = 0; visit < 15; visit++) {
      await stage.clock.advance(1);
      forgetful = await byCookie(stage, forgetful);
    }
    expect([(await me(stage, ada)).status, (await me(stage, forgetful)).status]).toEqual([200, 200]);
  });

  test('all hear of a new name', async () => {
    const { stage, other, ada } = await twoNodes();
    const [phone, stranger] = [await other.connect(ada), await other.player('Eve')];
    await stage.call('PATCH', '/players/me', { token: ada.token, body: { name: 'Ada L.' } });
    await expect
      .poll(() => phone.all('player:changed'))
      .toEqual([{ player: { ...ada.player, name: 'Ada L.' } }]);
    expect(stranger.heard).toEqual([]);
  });
});

test('a name must show something', async () => {
  const { stage, ada } = await twoNodes();
  const blanks = [
    '\u2800',
    '\u2800 \u200b\u2800',
    '\u3164',
    '\uffa0',
    '\u{1d159}',
    '\ufffc',
    '\u0301',
    '\ufff9',
  ];
  for (const name of blanks) {
    expect((await signUp(stage, name)).error.reason, encodeURI(name)).toBe('empty-text');
    const renaming = await stage.call('PATCH', '/players/me', { token: ada.token, body: { name } });
    expect(renaming.status).toBe(400);
  }
  for (const name of ['⠁⠙⠁', 'é', '❤️']) expect((await signUp(stage, name)).player.name).toBe(name);
});
