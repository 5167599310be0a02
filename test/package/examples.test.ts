import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readPage } from '../support/manual.ts';
import { startServerProcess } from '../support/server-process.ts';
import { register, Visitor } from '../support/visitor.ts';
import { install, ROOT, runNode, TSC } from './installation.ts';

const page = readPage('programming');
const examples = [...page.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
const [, BOT] = /^node (\S+) http:/m.exec(page);

async function openServer() {
  const server = await startServerProcess({ env: { BOT_PACE_MS: '0', RATE_LIMITS: 'on' } });
  onTestFinished(() => server.stop());
  return server;
}

async function hostAt({ url }) {
  const host = await new Visitor(url, await register(url, 'Host')).connected();
  onTestFinished(() => host.close());
  return host;
}

test('each example in the manual prints what its comments say', async () => {
  const [project, { url }] = [install(), await openServer()];
  expect(examples).toHaveLength(3);
  for (const code of examples) {
    writeFileSync(join(project, 'example.js'), code.replace('http://localhost:3000', url));
    const lines = [...code.matchAll(/console\.log.*\/\/ (.*)/g)].flatMap(([, said]) => said.split(', '));
    expect(await runNode(['example.js'], project)).toEqual({ code: 0, output: `${lines.join('\n')}\n` });
  }
});

test('the examples and the bot type-check strictly', async () => {
  const project = install();
  for (const [index, code] of examples.entries()) writeFileSync(join(project, `example-${index}.js`), code);
  cpSync(join(ROOT, BOT), join(project, 'bot.js'));
  const compilerOptions = { module: 'nodenext', checkJs: true, strict: true, noEmit: true, types: ['node'] };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  expect(await runNode([TSC], project)).toEqual({ code: 0, output: '' });
});

test.each(['chess', 'planets', 'heroes'])('the example bot plays %s to its end', async (game) => {
  const server = await openServer();
  const host = await hostAt(server);
  const room = await host.create(game, game === 'chess' ? {} : { turnSeconds: 0 });
  const { state: lobby } = await host.join(room);
  const [first, ...others] = Object.keys(lobby.seats);
  await host.must(room, { type: 'bot', seat: others.at(-1), level: 'normal' });

  const bot = runNode([BOT, `${server.url}/r/${room}`]);
  await expect.poll(async () => (await host.state(room)).seats[first].player?.name).toBe('Random bot');
  if (game !== 'chess') await host.must(room, { type: 'start' });

  const { code, output } = await bot;
  const { outcome } = await host.state(room);
  expect(output).toContain(`reason: '${outcome.reason}'`);
  expect(code).toBe(0);
  expect(host.rooms[room].events.map(({ type }) => type)).not.toContain('stand-in');
});

test('the example bot says why it cannot play, and so does a refused registration', async () => {
  const { url } = await openServer();
  expect(await runNode([BOT, `${url}/r/NOSUCH`])).toEqual({
    code: 1,
    output: expect.stringContaining('Error: There is no room with this code.'),
  });
  const script = `(await import('turnhall/client')).register('${url}', ' ').catch(({ cause }) => console.log(cause.reason))`;
  expect((await runNode(['--input-type=module', '-e', script])).output).toBe('empty-text\n');
});
