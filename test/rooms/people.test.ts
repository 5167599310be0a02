import { expect, test } from 'vitest';
import { openStage, refusal } from '../support/stage.ts';

async function call(stage, method, path, token, body) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const response = await fetch(`${stage.url}/api/players${path}`, {
    method,
    headers,
    body: JSON.stringify(body),
  });
  return { status: response.status, ...(response.status === 204 ? {} : await response.json()) };
}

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

test('a transfer code gives another device the same player, once, and only for five minutes', async () => {
  const stage = await openStage();
  const { room, white } = await stage.chess();
  const offer = async () => (await call(stage, 'POST', '/me/transfer', white.identity.token)).code;
  const redeem = (code) => call(stage, 'POST', '/transfers', undefined, { code });
  const [code, late] = [await offer(), await offer()];
  expect((await call(stage, 'GET', '/me', code)).status).toBe(401);
  const [first, second] = (await Promise.all([redeem(code), redeem(code)])).sort(
    (a, b) => a.status - b.status,
  );
  expect([first.player, second.error.reason]).toEqual([white.identity.player, 'bad-transfer']);
  expect((await redeem(first.token)).status).toBe(404);
  await stage.clock.advance(5 * 60_000);
  expect((await redeem(late)).status).toBe(404);
  const phone = await stage.watcher(room, first);
  expect(await phone.act(room, 'white', { type: 'move', move: 'e4' })).toMatchObject({ ok: true });
  expect((await call(stage, 'GET', '/me', white.identity.token)).status).toBe(200);
});

test('deleting an identity ends every token and socket of it, and leaves the opponent’s game', async () => {
  const stage = await openStage();
  const { room, white, black } = await stage.chess();
  await white.must(room, { type: 'chat', channel: 'all', text: 'forget me' });
  const { code } = await call(stage, 'POST', '/me/transfer', white.identity.token);
  const phone = await call(stage, 'POST', '/transfers', undefined, { code });
  expect((await call(stage, 'DELETE', '/me', phone.token)).status).toBe(204);
  await expect.poll(() => white.socket.connected).toBe(false);
  for (const { token } of [phone, white.identity])
    expect((await call(stage, 'GET', '/me', token)).status).toBe(401);
  expect(await stage.store.chat.read(room)).toEqual([]);
  expect((await black.state(room)).status).toBe('playing');
});
