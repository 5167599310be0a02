import { expect, test } from 'vitest';
import { openStage } from '../support/stage.ts';

const HOUR = 3_600_000;
const statusOf = async (stage, room) => (await stage.get(`/api/rooms/${room}`)).body.state?.status ?? 'gone';

/** Lets hours pass with the server off, and then runs it until it has tidied up. */
async function after(stage, hours) {
  await stage.restart(hours * HOUR);
  await stage.clock.advance(60_000);
}

test('an abandoned lobby is closed after a day and then removed, and played games are kept', async () => {
  const stage = await openStage();
  const [ended, running] = [await stage.chess(), await stage.chess()];
  await ended.white.must(ended.room, { type: 'resign' });
  const [lobby, watched] = [await ended.white.create('heroes'), await ended.white.create('heroes')];
  await after(stage, 23);
  expect(await statusOf(stage, lobby)).toBe('lobby');
  await stage.restart(HOUR);
  await stage.watcher(watched);
  await stage.clock.advance(60_000);
  expect([await statusOf(stage, lobby), await statusOf(stage, watched)]).toEqual(['ended', 'lobby']);
  expect((await stage.get('/api/rooms?game=heroes')).body.rooms).toMatchObject([{ room: watched }]);
  await after(stage, 24 * 365);
  expect(await Promise.all([lobby, ended.room, running.room].map((room) => statusOf(stage, room)))).toEqual([
    'gone',
    'ended',
    'playing',
  ]);
});

test('with a retention, an ended game goes with its log and its chat, and a running one stays', async () => {
  const stage = await openStage({ env: { RETENTION_DAYS: '30' } });
  const [{ room, white }, running] = [await stage.chess(), await stage.chess()];
  await white.must(room, { type: 'chat', channel: 'all', text: 'gg' });
  await white.must(room, { type: 'resign' });
  await after(stage, 29 * 24);
  expect(await statusOf(stage, room)).toBe('ended');
  await after(stage, 24);
  expect([await statusOf(stage, room), await statusOf(stage, running.room)]).toEqual(['gone', 'playing']);
  expect([await stage.store.log.entries(room, 0), await stage.store.chat.read(room)]).toEqual([[], []]);
});

test('the metrics count rooms, sockets and commands by result, and the log holds no chat', async () => {
  const stage = await openStage();
  const { room, white, play } = await stage.chess();
  await play('e4');
  await white.send(room, { type: 'claim' });
  await white.must(room, { type: 'chat', channel: 'all', text: 'a private remark' });
  const text = await (await fetch(`${stage.url}/metrics`)).text();
  for (const line of [
    'turnhall_rooms 1',
    'turnhall_sockets 2',
    'turnhall_commands_total{result="ok"} 4',
    'turnhall_commands_total{result="forbidden"} 1',
    'turnhall_command_seconds_count 5',
    'turnhall_commit_seconds_count 4',
  ]) {
    expect(text.split('\n')).toContain(line);
  }
  expect(text).toMatch(/^turnhall_event_loop_lag_seconds \d/m);
  expect(stage.logged.join()).not.toContain('private remark');
});

test('every answer has a strict content security policy, and nothing that breaks plain HTTP', async () => {
  const stage = await openStage({ env: { TRUST_PROXY: '1', ALLOWED_ORIGINS: 'https://friend.test' } });
  const headersOf = async (path, headers) => (await fetch(stage.url + path, { headers })).headers;
  for (const path of ['/', '/r/ABCDEF', '/api/rooms', '/nothing']) {
    const headers = await headersOf(path);
    expect(headers.get('content-security-policy')).toMatch(
      /^default-src 'none';script-src 'self';style-src 'self';/,
    );
    expect(headers.get('content-security-policy')).not.toMatch(/unsafe|upgrade/);
    expect([headers.get('x-content-type-options'), headers.get('strict-transport-security')]).toEqual([
      'nosniff',
      null,
    ]);
  }
  expect((await headersOf('/', { 'x-forwarded-proto': 'https' })).get('strict-transport-security')).toMatch(
    /max-age/,
  );
  const allowed = async (origin) =>
    (await headersOf('/api/rooms', { origin })).get('access-control-allow-origin');
  expect([await allowed('https://friend.test'), await allowed('https://stranger.test')]).toEqual([
    'https://friend.test',
    null,
  ]);
});
