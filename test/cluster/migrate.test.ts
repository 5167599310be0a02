import { expect, onTestFinished, test } from 'vitest';
import { openBackend } from '../support/backend.ts';
import { ALL_KINDS, busyGames } from '../support/busy-games.ts';
import { startServerProcess } from '../support/server-process.ts';
import { storeClub } from '../support/stored-club.ts';
import { register, Visitor } from '../support/visitor.ts';
import { runTurnhall } from '../terminal/terminal.ts';

async function start(env) {
  const server = await startServerProcess({ env });
  onTestFinished(server.stop);
  return server;
}

test('a data folder is copied into PostgreSQL, through an interruption, and its games go on there', async () => {
  const backend = await openBackend();
  onTestFinished(backend.remove);
  const old = await start();
  const ada = await new Visitor(old.url, await register(old.url, '세종 "O\'Neil" \\')).connected();
  const room = await ada.create('chess');
  await ada.must(room, { type: 'sit', seat: 'white' }, 'sit');
  await ada.must(room, { type: 'chat', channel: 'all', text: '안녕 🙂' });
  const headers = { authorization: `Bearer ${ada.identity.token}` };
  const file = Array.from({ length: 500 }, (_, round) => `[Round "${round}"]\n1. e4 e5 2. Nf3 *\n`).join('');
  await fetch(`${old.url}/api/imports`, { method: 'POST', headers, body: file });
  const expectClubOn = await storeClub(old);
  const games = await busyGames(old.url, 3, ALL_KINDS);
  await expect.poll(games.mark(12)).toBe(true);
  await games.stop();
  const exportsFrom = ({ url }) =>
    Promise.all(
      [...new Set(games.acknowledged.map((command) => command.room))].map(async (code) =>
        (await fetch(`${url}/api/rooms/${code}/export?format=json`)).json(),
      ),
    );
  const before = await exportsFrom(old);

  const migrate = async () => {
    const terminal = runTurnhall([
      'migrate',
      '--data-dir',
      old.dataDir,
      '--database-url',
      backend.env.DATABASE_URL,
    ]);
    return `${await terminal.exited} ${terminal.output}`;
  };
  expect(await migrate()).toMatch(/^1 Another Turnhall is using/);
  await old.kill();
  expect(await migrate()).toMatch(/^0 players: 10 of 10\n[\s\S]*copied and checked/);

  // The copy is emptied again, and made to break off in the middle of the log.
  await backend.execute(
    'truncate players, rooms, snapshots, members, log, chat, heartbeat; alter table log add constraint broken check (v < 10)',
  );
  expect(await migrate()).toMatch(/^1 [\s\S]*The copy stopped .*run this again/);
  await expect(startServerProcess({ env: backend.env })).rejects.toThrow(/half copied/);
  await backend.execute('alter table log drop constraint broken');
  expect(await migrate()).toMatch(/^0 [\s\S]*log: (\d+) of \1\n/);

  const node = await start(backend.env);
  expect(await exportsFrom(node)).toEqual(before);
  await expectClubOn(node);
  const back = await new Visitor(node.url, ada.identity).connected();
  onTestFinished(() => back.close());
  expect(await back.send(room, { type: 'sit', seat: 'white' }, 'sit')).toEqual({ ok: true, v: 1 });
  expect((await back.join(room)).chat).toMatchObject([{ text: '안녕 🙂', from: ada.identity.player }]);
  expect(await migrate()).toMatch(/^1 A Turnhall has already run/);
});

test('a node says what is missing or out of reach, and never shows a password', async () => {
  const backend = await openBackend();
  onTestFinished(backend.remove);
  const { DATABASE_URL, REDIS_URL } = backend.env;
  const complaint = (env) =>
    startServerProcess({ env }).then(
      (server) => server.stop(),
      ({ message }) => message.split('\n').slice(1).join('\n'),
    );
  expect(await complaint({ DATABASE_URL })).toMatch(/^DATABASE_URL is set but REDIS_URL is not[^\n]+\n$/);
  expect(await complaint({ REDIS_URL })).toMatch(/^REDIS_URL is set but DATABASE_URL is not/);
  expect(
    await complaint({ REDIS_URL, DATABASE_URL: DATABASE_URL.replace('turnhall@', 'nobody:hunter2@') }),
  ).toMatch(/^DATABASE_URL leads to no PostgreSQL(?!.*hunter2)/);
  expect(await complaint({ DATABASE_URL, REDIS_URL: 'nobody:hunter2' })).toBe(
    'REDIS_URL must be a redis:// URL.\n',
  );
  await (await start(backend.env)).kill();
  await backend.execute('update schema_version set version = 999');
  expect(await complaint(backend.env)).toMatch(/schema 999/);
});
