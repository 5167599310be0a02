import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { button, clickMove, describeInBrowser, expectMoves } from '../browser/support.ts';
import { openStage } from '../support/stage.ts';
import { newHome, runTurnhall } from './terminal.ts';

const LINK = /http:\S+\/r\/(\w+)/;

test('two scripts play a game on pipes while a third watches, and each is remembered', async () => {
  const stage = await openStage();
  const home = newHome();
  const white = runTurnhall(['play', stage.url, '--name', 'Ada', '--clock', '5+3'], { home });
  const [link, room] = await white.shows(LINK);
  await white.shows(/White: Ada \(you\)/);
  const watcher = runTurnhall(['watch', link]);
  watcher.endInput();
  await watcher.shows(/Waiting/);
  white.type('f3\nKe3\ng4\n');
  const black = runTurnhall(['play', link.replace('http://', '').toLowerCase(), '--lang', 'ko']);
  black.type('e5\n/say 안녕 \u001b[2J\nQh4\n');
  black.endInput();
  await white.shows(/\[ERROR\] That piece does not move that way\./);
  await watcher.shows(/<터미널 플레이어> 안녕 +\[2J[\s\S]*Black: Qh4#\nBlack wins\. Checkmate\./);
  white.type('/quit\n');
  expect(await Promise.all([white, black, watcher].map(({ exited }) => exited))).toEqual([0, 0, 0]);
  expect(black.output).toContain('흑: Qh4#');
  expect(white.output + watcher.output).not.toContain('\u001b');
  await runTurnhall(['play', room, '--server', stage.url], { home }).shows(/White: Ada \(you\)/);
  expect(statSync(join(home, readdirSync(home)[0])).mode & 0o777).toBe(0o600);
});

test.each([
  ['planets', /(\w+): type attack/, 'attack', /hits/],
  ['heroes', /type the hero that you pick: ([^,]+),/, undefined, /picks/],
])('%s is played from a terminal, through a restart of the server', async (game, prompt, typed, told) => {
  const stage = await openStage();
  const host = runTurnhall(['play', stage.url, '--game', game, '--rules', 'original']);
  const [, room] = await host.shows(LINK);
  await host.shows(/type \/start/);
  const rival = await stage.player('Bo');
  await rival.must(room, { type: 'team', team: game === 'heroes' ? 'b' : 'jovian' });
  await stage.restart();
  await host.shows(/Connected again/);
  host.type('/start\n');
  await host.shows(/The game has begun/);
  const back = await stage.watcher(room, rival.identity);
  await back.act(room, 'jupiter', { type: 'attack' });
  const [, offered] = await host.shows(prompt);
  host.type(`nonsense\n${typed ?? offered}\n`);
  await host.shows(/\[ERROR\] .*type/);
  await host.shows(told);
  await back.must(room, { type: 'resign' });
  await host.shows(/wins\. .* resigned/);
  host.type('/rematch\n');
  await host.shows(/The rematch is in room[\s\S]*\(you\)/);
});

test('in Korean, seats and teams go by the names that are shown, and a refused name is told in Korean', async () => {
  const stage = await openStage();
  const host = runTurnhall(['play', stage.url, '--game', 'planets', '--lang', 'ko', '--name', '세종']);
  host.type('/join 목성형 팀\n/sit 토성\n/bot 화성 hard\n/bot moon\n/stand 목성\n');
  await host.shows(/화성: 컴퓨터\(어려움\), 달: 컴퓨터\(보통\), 목성: 빈자리, 토성: 세종\(나\)/);
  const nameless = runTurnhall(['play', stage.url, '--lang', 'ko', '--name', ' ']);
  expect([await nameless.exited, nameless.output]).toEqual([1, '--name: 내용을 입력해 주세요.\n']);
});

test('a code is shown in two groups, and is read as it is shown or pasted', async () => {
  const stage = await openStage();
  const { room, white } = await stage.chess();
  await white.must(room, { type: 'resign' });
  const [first, second] = [room.slice(0, 5), room.slice(5)];
  const heading = new RegExp(`room ${first}-${second}\\. Invite others with ${stage.url}/r/${room}\n`);
  for (const args of [
    [`${first}-${second}`, '--server', stage.url],
    [first.toLowerCase(), second, '--server', stage.url],
    [`<${stage.url}/r/${room}>.`],
  ])
    await runTurnhall(['watch', ...args]).shows(heading);
  for (const link of [`<${stage.url}/r/${room}>.`, `${stage.url}/api/rooms/${first}-${second}/export`])
    expect(await runTurnhall(['verify', link]).exited).toBe(0);
});

test('a new room is listed only with --listed', async () => {
  const stage = await openStage();
  const rooms = [];
  for (const flags of [[], ['--unlisted'], ['--listed']])
    rooms.push((await runTurnhall(['play', stage.url, ...flags]).shows(LINK))[1]);
  expect((await stage.get('/api/rooms')).body.rooms.map(({ room }) => room)).toEqual([rooms[2]]);
  const both = runTurnhall(['play', stage.url, '--listed', '--unlisted']);
  expect([await both.exited, both.output]).toEqual([1, 'Give either --listed or --unlisted, not both.\n']);
});

test('a wrong code, a server that is away and bad options each get one sentence', async () => {
  const stage = await openStage();
  const complaint = async (...args) => {
    const terminal = runTurnhall(args);
    expect(await terminal.exited).toBe(1);
    return terminal.output;
  };
  expect(await complaint('watch', `${stage.url}/r/NOSUCH`)).toBe('There is no room with this code.\n');
  expect(await complaint('play', stage.url, '--rules', 'wild')).toMatch(/^options\.rules: [^\n]+\n$/);
  await stage.service.close();
  expect(await complaint('play', stage.url)).toBe(`No Turnhall answers at ${stage.url} (ECONNREFUSED).\n`);
});

describeInBrowser('a terminal against a browser', (hall) => {
  test('on a pseudo-terminal, clocks and chat arrive without spoiling a half-typed move', async () => {
    const terminal = runTurnhall(['play', hall().server.url, '--clock', '5+0'], { pty: true });
    const [, room] = await terminal.shows(LINK);
    await terminal.shows(/\(you\)/);
    const page = await hall().visit(`/r/${room}`);
    await button(page, 'Play as Black').click();
    await terminal.shows(/♜[\s\S]*Your turn/);
    terminal.type('f2');
    await terminal.shows(/> [\s\S]*f2/);
    await page.getByLabel('Write a message').fill('Good luck');
    await page.keyboard.press('Enter');
    await terminal.shows(/Good luck[\s\S]*\[\*White 5:00 \| Black 5:00\] > f2/);
    terminal.type('f3\r');
    await expectMoves([page], 'f3');
    await clickMove(page, 'e7e5');
    await terminal.shows(/Black: e5[\s\S]*White 4:5\d/);
    terminal.type('g4\r');
    await expectMoves([page], 'f3 e5 g4');
    await clickMove(page, 'd8h4');
    await terminal.shows(/Black wins/);
    terminal.type('\u0003');
    expect(await terminal.exited).toBe(0);
  });
});
