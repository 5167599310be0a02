import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { install, ROOT, runNode, TSC } from '../package/installation.ts';
import { readPage } from '../support/manual.ts';
import { startServerProcess } from '../support/server-process.ts';
import { expectSound } from './soundness.ts';
import { button, confirm, describeInBrowser, nameOf, PHONE } from './support.ts';

const VITEST = join(ROOT, 'node_modules/vitest/vitest.mjs');

/** What `turnhall new my-game` makes beside the packed package. */
async function newProject() {
  const project = install('vitest');
  const command = join(project, 'node_modules/turnhall/scripts/turnhall.js');
  expect((await runNode([command, 'new', 'my-game'], project)).code).toBe(0);
  const folder = join(project, 'my-game');
  return {
    command,
    folder,
    async expectWhole() {
      expect(await runNode([TSC], folder)).toEqual({ code: 0, output: '' });
      const { code, output } = await runNode([VITEST, 'run'], folder);
      expect(code, output).toBe(0);
      expect(await runNode([command, 'check', '.', '--games', '100'], folder)).toMatchObject({ code: 0 });
    },
    async serve() {
      const server = await startServerProcess({ command, env: { GAMES: folder, BOT_PACE_MS: '0' } });
      onTestFinished(() => server.stop());
      return server;
    },
  };
}

/** Every payload that reaches the page's sockets, by either transport. */
function overhear(page) {
  const heard = [];
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => heard.push(`${payload}`)));
  page.on('response', async (response) => {
    if (/socket\.io|\/api\//.test(response.url())) heard.push(await response.text().catch(() => ''));
  });
  return heard;
}

const handOf = (page) => page.locator('.hand button').allTextContents();
const playCard = (page) => page.locator('.hand button[aria-disabled=false]').last().click();

describeInBrowser('a game of one’s own', (hall) => {
  test('a new project builds, and four people play it to the end across a kill -9', async () => {
    hall().excuse(/WebSocket|ERR_CONNECTION|ERR_EMPTY/);
    const project = await newProject();
    await project.expectWhole();
    const server = await project.serve();
    const seats = ['Red', 'Blue', 'Gold', 'Grey'];
    const pages = await Promise.all([{}, PHONE, {}, {}, {}].map((device) => hall().newVisitor(device)));
    const heard = pages.map(overhear);
    const [host, guest] = pages;
    const players = pages.slice(0, 4);
    await host.goto(server.url);
    await button(host, 'New game: My game').click();
    await host.getByLabel('Cards in a hand').fill('3');
    await button(host, 'Open the table').click();
    await host.waitForURL(/\/r\//);
    for (const page of pages.slice(1)) await page.goto(host.url());
    for (const index of [1, 2, 3]) await button(pages[index], `Take ${seats[index]}`).click();
    await button(pages[3], 'Leave Grey').waitFor();
    await expectSound(guest);
    await button(host, 'Start the game').click();

    for (const page of players) await playCard(page);
    await playCard(host);
    await host.getByText('You played').waitFor();
    await expectSound(guest);
    const hands = await Promise.all(players.map(handOf));
    expect(hands.map((hand) => hand.length)).toEqual([1, 2, 2, 2]);
    await server.kill('SIGKILL');
    await host.locator('.link-banner').waitFor();
    await server.restart();
    await guest.reload();
    for (const [index, page] of players.entries())
      await expect.poll(() => handOf(page)).toEqual(hands[index]);
    for (const page of [...players.slice(1), ...players.slice(1)]) await playCard(page);

    // Whatever comes to a player as a seat's list of numbers, or as a seat's cards, is their own.
    for (const [index, frames] of heard.entries()) {
      const holders = [...frames.join().matchAll(/"(\w+)":\[(?:\d|\{"type":"play")/g)].map(
        ([, seat]) => seat,
      );
      expect([...new Set(holders)]).toEqual(seats.slice(index, index + 1).map((seat) => seat.toLowerCase()));
    }
    await playCard(host);
    for (const page of pages) await page.getByText('The last card has been played.').first().waitFor();
    const ranking = await guest.locator('.ending-ranking li').allTextContents();
    for (const page of players) expect(ranking.join()).toContain(await nameOf(page));
    await expectSound(guest);
  });

  test('the tutorial’s game builds, passes its tests, and is played on both its screens', async () => {
    const project = await newProject();
    const blocks = [...readPage('adding-a-game').matchAll(/^```ts\n\/\/ (.*?)\n(.*?)^```/gms)];
    expect(blocks).toHaveLength(5);
    const rules = join(project.folder, 'src/game.ts');
    const follow = ([, place, code]) =>
      place === 'More members'
        ? writeFileSync(rules, readFileSync(rules, 'utf8').replace('  // More members', `${code}$&`))
        : writeFileSync(join(project.folder, place), code);

    for (const [steps, roll, stop] of [
      [blocks.slice(0, 3), 'Roll', 'Stop'],
      [blocks.slice(3), 'One more', 'Enough'],
    ]) {
      steps.forEach(follow);
      const page = await hall().visit((await project.serve()).url);
      await page.getByRole('button', { name: /computer.*Twelve/ }).click();
      await button(page, roll).click();
      await page.getByText('saw a').first().waitFor();
      await button(page, stop).click();
      await page.getByText('Everyone has stopped.').first().waitFor();
      await page.context().close();
    }
    await project.expectWhole();
  });

  test('the development server shows every seat, and follows a saved file, good or bad', async () => {
    hall().excuse(/WebSocket|ERR_CONNECTION|ERR_EMPTY|Failed to (load|fetch)/);
    const { command, folder } = await newProject();
    const child = spawn(process.execPath, [command, 'dev', '.', '--port', '0'], { cwd: folder });
    onTestFinished(() => child.kill() && once(child, 'exit'));
    const [url] = /http\S+/.exec(await once(child.stdout, 'data'));
    const page = await hall().visit(url);
    const seats = ['Ada', 'Ben', 'Cy'].map((name) => page.frameLocator(`iframe[name=${name}]`));
    for (const seat of seats) await playCard(seat);
    await seats[0].getByText('Rounds left: 4').waitFor();

    const screen = join(folder, 'src/screen.ts');
    const code = readFileSync(screen, 'utf8');
    writeFileSync(screen, `const = 1;\n${code}`);
    await page.getByRole('alert').getByText('src/screen.ts:1').waitFor();
    writeFileSync(screen, code.replace('Rounds left', 'To go'));
    await seats[2].getByText('To go: 5').waitFor();
    await page.getByLabel('Players').selectOption('5');
    await page.frameLocator('iframe[name=Eve]').getByText('To go: 5').waitFor();
  });

  test('one side resigns, and the others play on', async () => {
    const { url } = await (await newProject()).serve();
    const host = await hall().visit(url);
    await button(host, 'New game: My game').click();
    await host.getByLabel('Cards in a hand').fill('2');
    await button(host, 'Open the table').click();
    await host.waitForURL(/\/r\//);
    const [stayer, leaver] = [await hall().visit(host.url()), await hall().visit(host.url(), PHONE)];
    await button(stayer, 'Take Blue').click();
    await button(leaver, 'Take Green').click();
    await button(host, 'Start the game').click();
    for (const page of [host, stayer, leaver]) await playCard(page);
    await confirm(leaver, 'Resign');
    await button(leaver, 'Resign').waitFor({ state: 'detached' });
    for (const page of [host, stayer]) await playCard(page);
    await expect
      .poll(() => host.locator('.ending-ranking li').last().textContent())
      .toContain(await nameOf(leaver));
  });
});
