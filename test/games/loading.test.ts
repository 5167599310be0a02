import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT, runNode } from '../package/installation.ts';
import { startServerProcess, TURNHALL } from '../support/server-process.ts';
import { accepted, register, Visitor } from '../support/visitor.ts';

const STONES = readFileSync(join(ROOT, 'docs/examples/last-stone.ts'), 'utf8');
const withMember = (member) => STONES.replace('  version: 1,', `  version: 1,\n  ${member},`);

/** A folder outside the checkout, with no packages installed. */
function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'turnhall-game-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

async function serve(path) {
  const server = await startServerProcess({ env: { GAMES: path, BOT_PACE_MS: '0' } });
  onTestFinished(() => server.stop());
  async function connect(identity) {
    const visitor = await new Visitor(
      server.url,
      identity ?? (await register(server.url, 'Ada')),
    ).connected();
    onTestFinished(() => visitor.close());
    return visitor;
  }
  const ada = await connect();
  const room = await ada.create('last-stone', { most: 5 });
  await ada.join(room);
  await ada.must(room, { type: 'sit', seat: 'north' });
  await ada.must(room, { type: 'start' });
  return { server, connect, ada, room };
}

const take = (count) => ({ type: 'take', count });

test.each([
  ['no such file', {}, /^a\.ts cannot be loaded: there is no such file/],
  ['bad syntax', { 'a.ts': '\nconst = 1' }, /^a\.ts cannot be loaded: .*\(a\.ts:2\)/],
  [
    'no default export',
    { 'a.ts': 'export const game = 1' },
    /^a\.ts is not a game: it has no default export/,
  ],
  ['a number', { 'a.ts': 'export default 7' }, /^a\.ts is not a game: it must be an object/],
  [
    'no apply',
    { 'a.ts': STONES.replace('apply:', 'play:') },
    /is not a game: its "apply" must be a function/,
  ],
  ['a throw', { 'a.ts': 'throw new Error("Oh.\\nNo.")' }, /^a\.ts is not a game: Oh/],
  [
    'a built-in id',
    { 'a.ts': STONES.replace("id: 'last-stone'", "id: 'chess'") },
    /"chess", which a built-in game has/,
  ],
  ['one id twice', { 'a.ts': STONES }, /^b\.ts has the id "last-stone", which a\.ts has already/],
])('%s stops the start with one sentence, and stores nothing', async (_, files, sentence) => {
  const folder = folderWith({ 'b.ts': STONES, ...files });
  const before = readdirSync(folder);
  const flags = ['--host', '127.0.0.1', '--port', '0', '--game', 'a.ts', '--game', 'b.ts'];
  const { code, output } = await runNode([TURNHALL, 'serve', ...flags], folder);
  expect(output).toMatch(sentence);
  expect(output).toMatch(/^[^\n]+\.\n$/);
  expect(code).toBe(1);
  expect(readdirSync(folder)).toEqual(before);
});

test('a game loads from a file, a folder and an installed package, and a fault fails its check', async () => {
  const folder = folderWith({
    'lone.ts': STONES,
    'own/package.json': '{"main": "src/rules.ts"}',
    'own/src/rules.ts': STONES,
    'node_modules/stones/package.json': '{"name": "stones", "exports": "./rules.ts"}',
    'node_modules/stones/rules.ts': STONES,
    'bad.ts': STONES.replace('.slice(0, stones)', ''),
  });
  const check = (path) => runNode([TURNHALL, 'check', path, '--games', '20'], folder);
  for (const path of ['lone.ts', 'own', 'stones', 'node_modules/stones'])
    expect(await check(path)).toEqual({ code: 0, output: expect.stringContaining('no fault in 20 games') });
  expect(await check('bad.ts')).toEqual({
    code: 1,
    output: expect.stringMatching(/disagrees between legal and apply.*\nWith seed \d+.*\n {2}1\. north/),
  });
});

test('its bot thinks in a thread, and its saved game verifies only with the game', async () => {
  // Left to chance, it would seldom take one stone every time.
  const bot = "bot: { choose: () => ({ type: 'take', count: isMainThread ? 2 : 1 }) }";
  const folder = folderWith({
    'a.ts': `import { isMainThread } from 'node:worker_threads';\n${withMember(bot)}`,
  });
  const { server, ada, room } = await serve(join(folder, 'a.ts'));
  const { games } = await (await fetch(`${server.url}/api/games`)).json();
  expect(games).toContainEqual({ id: 'last-stone', version: 1, title: 'Last stone' });
  expect(games.map(({ id }) => id)).toEqual(['chess', 'planets', 'heroes', 'last-stone']);
  for (const stones of [5, 3, 1]) {
    await expect.poll(() => ada.state(room)).toMatchObject({ toAct: ['north'], view: { stones } });
    accepted(await ada.act(room, 'north', take(1)));
  }
  expect(server.output).not.toMatch(/"level":[45]/);

  writeFileSync(
    join(folder, 'saved.json'),
    await (await fetch(`${server.url}/api/rooms/${room}/export?format=json`)).text(),
  );
  const verify = (...flags) => runNode([TURNHALL, 'verify', 'saved.json', ...flags], folder);
  expect(await verify()).toEqual({ code: 1, output: expect.stringContaining('--game') });
  expect((await verify('--game', 'a.ts')).code).toBe(0);
});

test.each([
  ['another deal', 'between(chance, 5, most)', 'between(chance, 6, most + 1)'],
  ['a move that is now refused', 'count > stones', 'count > 0'],
  ['another state', 'stones - count', 'stones - 2 * count'],
])('under the same version, %s stops a stored room and leaves its data', async (_, before, after) => {
  const file = join(folderWith({ 'a.ts': STONES }), 'a.ts');
  const { server, connect, ada, room } = await serve(file);
  accepted(await ada.act(room, 'north', take(1)));
  await expect.poll(async () => (await ada.state(room)).toAct).toEqual(['north']);
  const { view } = await ada.state(room);

  /** Stops the server, and gives every stored row that names the room. */
  async function stored() {
    await server.kill('SIGTERM');
    const database = new DatabaseSync(join(server.dataDir, 'turnhall.sqlite'));
    const tables = database.prepare("select name from sqlite_master where type = 'table'").all();
    const rows = tables.flatMap(({ name }) => database.prepare(`select * from "${name}"`).all());
    database.close();
    // When the server next looks at a room is not its data.
    const own = rows.map(({ due_at: _, ...row }) => JSON.stringify(row)).filter((row) => row.includes(room));
    expect(own.length).toBeGreaterThan(4);
    return own;
  }
  const rows = await stored();
  writeFileSync(file, STONES.replace(before, after));
  await server.restart();
  const back = await connect(ada.identity);
  for (const answer of [await back.join(room), await back.send(room, { type: 'resign' })])
    expect(answer.error).toMatchObject({
      reason: 'room-stopped',
      message: expect.stringContaining('The rules of last-stone have changed under version 1'),
    });
  expect(await stored()).toEqual(rows);

  writeFileSync(file, STONES);
  await server.restart();
  expect((await (await connect(ada.identity)).join(room)).state).toMatchObject({ status: 'playing', view });
});

test.each([
  ['chess', /own; choose another/],
  ['주사위', /Latin letters/],
  ['taken', /is there already/],
])('turnhall new refuses %s, and writes nothing', async (name, sentence) => {
  const folder = folderWith({ 'taken/mine.txt': 'Mine' });
  expect(await runNode([TURNHALL, 'new', name], folder)).toEqual({
    code: 1,
    output: expect.stringMatching(sentence),
  });
  expect(readdirSync(folder, { recursive: true })).toHaveLength(2);
});
