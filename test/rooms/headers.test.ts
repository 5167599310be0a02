import { readSettings } from '@turnhall/server/system/settings';
import { expect, test } from 'vitest';
import { openStage } from '../support/stage.ts';

test('a 401 says how to authenticate, and an allowed page may read the headers that matter', async () => {
  const stage = await openStage({ env: { ALLOWED_ORIGINS: 'https://friend.test' } });
  const origin = 'https://friend.test';
  const { status, headers } = await fetch(`${stage.url}/api/players/me`, { headers: { origin } });
  expect([status, headers.get('www-authenticate'), headers.get('cache-control')]).toEqual([
    401,
    'Bearer',
    'no-store',
  ]);
  expect(headers.get('access-control-expose-headers')).toMatch(/Retry-After.*Content-Disposition/);
  const asks = {
    origin,
    'access-control-request-method': 'PATCH',
    'access-control-request-headers': 'authorization',
  };
  const preflight = await fetch(`${stage.url}/api/players/me`, { method: 'OPTIONS', headers: asks });
  expect([preflight.status, preflight.headers.get('access-control-allow-headers')]).toEqual([
    204,
    'authorization',
  ]);
});

test.each(['/r/ABC%', '/r/%ZZ', '/100%'])('a browser that opens %s gets the page', async (path) => {
  const stage = await openStage();
  const response = await fetch(stage.url + path, { headers: { accept: 'text/html' } });
  expect([response.status, await response.text()]).toEqual([404, expect.stringContaining('<!doctype html>')]);
});

test('the page’s own file leads to the page', async () => {
  const stage = await openStage();
  expect((await fetch(`${stage.url}/index.html`)).url).toBe(`${stage.url}/`);
});

test('a script whose precondition fails gets a bare 412, which nobody may keep', async () => {
  const stage = await openStage();
  const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(stage.url)).text());
  const { status, headers } = await fetch(stage.url + script, {
    headers: { 'if-match': '"other"', 'accept-encoding': 'br' },
  });
  expect([status, headers.get('content-encoding'), headers.get('cache-control')]).toEqual([
    412,
    null,
    'no-store',
  ]);
});

test('behind a proxy that is not trusted, one visitor’s wrong codes lock out no other, and the log says why once', async () => {
  const stage = await openStage({ env: { RATE_LIMITS: 'on', RATE_ADDRESS_MISSES: '3' } });
  const room = await (await stage.player('Ada')).create('chess');
  const from = (visitor) => ({ 'x-forwarded-for': `10.0.0.${visitor}` });
  const statusFor = async (visitor, code) =>
    (await fetch(`${stage.url}/api/rooms/${code}`, { headers: from(visitor) })).status;
  for (let guess = 0; guess < 3; guess++) await statusFor(1, 'BBBBBBBBBB');
  expect([await statusFor(1, room), await statusFor(2, room)]).toEqual([429, 200]);
  const joins = async (visitor) =>
    (await (await stage.connect(undefined, { extraHeaders: from(visitor) })).join(room)).ok;
  expect([await joins(1), await joins(2)]).toEqual([false, true]);
  expect(stage.logged.filter((line) => line.includes('TRUST_PROXY'))).toHaveLength(1);

  // A name that is made up buys no guess at a short code, and only some at a long one.
  expect(await statusFor(3, 'BBBBBB')).toBe(429);
  for (let visitor = 3; visitor < 30; visitor++) expect(await statusFor(visitor, 'BBBBBBBBBB')).toBe(404);
  expect(await statusFor(30, 'BBBBBBBBBB')).toBe(429);
});

test.each([
  [{}, 0],
  [{ HOST: '127.0.0.1' }, 0],
  [{ PUBLIC_URL: 'https://games.example.org' }, 0],
  [{ HOST: '127.0.0.1', PUBLIC_URL: 'https://games.example.org' }, 1],
  [{ HOST: '127.0.0.1', PUBLIC_URL: 'https://games.example.org', TRUST_PROXY: '0' }, 0],
])('with %o, %i proxies are trusted', (env, proxies) => {
  expect(readSettings({}, env).trustProxy).toBe(proxies);
});
