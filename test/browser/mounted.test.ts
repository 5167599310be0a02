import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { install } from '../package/installation.ts';
import { readPage } from '../support/manual.ts';
import { expectSound } from './soundness.ts';
import { button, describeInBrowser, PHONE } from './support.ts';

/** Runs the manual's program, with the example game and on a free port. */
async function runHost() {
  const project = install();
  const [, code] = /^```ts\n(.*?createTurnhall.*?)^```/ms.exec(readPage('programming'));
  const changed = code
    .replace('games: []', "games: ['node_modules/turnhall/docs/examples/last-stone.ts'], logLevel: 'error'")
    .replace("3000, '127.0.0.1'", "0, '127.0.0.1', () => console.log(server.address().port)");
  writeFileSync(join(project, 'host.js'), changed);
  const child = spawn(process.execPath, ['host.js'], { cwd: project, stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, url: `http://127.0.0.1:${Number(await once(child.stdout, 'data'))}` };
}

describeInBrowser('mounted in another program, under a sub-path', (hall) => {
  async function visit(url, device) {
    const page = await hall().newVisitor(device);
    const strays = [];
    page.context().on('request', (request) => {
      if (/^http:\/\/[^/]+\/(?!play(\/|$)|$|favicon\.ico)/.test(request.url())) strays.push(request.url());
    });
    onTestFinished(() => expect(strays).toEqual([]));
    await page.goto(url);
    return page;
  }

  test('a game with no page of its own is played, watched and replayed', async () => {
    // The pages are still open while the program stops.
    hall().excuse(
      /status of (404|503)|WebSocket|ERR_(CONNECTION_(REFUSED|RESET)|EMPTY_RESPONSE|SOCKET_NOT_CONNECTED)/,
    );
    const { url, child } = await runHost();
    const north = await visit(url);
    await north.getByRole('link', { name: 'Play' }).click();
    await button(north, 'New game: Last stone').click();
    await north.getByLabel('Stones at most').fill('5');
    await button(north, 'Open the table').click();
    const link = await north.getByLabel('Invitation link', { exact: true }).inputValue();
    expect(link).toMatch(/:\d+\/play\/r\/\w+$/);
    const [south, watcher] = [await visit(link, PHONE), await visit(link, { locale: 'ko-KR' })];
    await button(south, 'Take South').click();
    await button(south, 'Leave South').waitFor();
    await button(north, 'Start the game').click();
    await button(north, 'Take 3').click();
    await watcher.getByText('2 left').waitFor();
    await button(south, 'Take 2').waitFor();
    expect(await south.locator('.plain-actions button').allTextContents()).toEqual(['Take 1', 'Take 2']);
    await expectSound(south);
    await button(south, 'Take 2').click();
    await south.getByRole('heading', { name: 'You win!' }).waitFor();

    await north.getByRole('link', { name: 'Replay' }).click();
    await north.getByText('5 left').waitFor();
    await button(north, 'Step forward').click();
    await north.getByText('2 left').waitFor();
    await expectSound(north);
    await south.goto(`${url}/play/history`);
    await south.getByRole('link', { name: /Last stone/ }).click();
    await south.locator('.plain-picture').waitFor();

    child.kill('SIGTERM');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  test('chess and a club work there too, and the program keeps its other paths', async () => {
    const { url } = await runHost();
    const page = await visit(`${url}/play`);
    await page.getByRole('button', { name: /computer.*Chess/ }).click();
    await page.getByRole('grid').waitFor();
    await page.reload();
    await page.getByRole('grid').waitFor();
    await page.getByRole('link', { name: /Turnhall/ }).click();
    await page.getByRole('link', { name: 'Start a club' }).click();
    await page.getByLabel(/club’s name/i).fill('Knights');
    await page.keyboard.press('Enter');
    await page.waitForURL(/\/play\/c\//);
    await page.reload();
    await page.getByRole('heading', { name: 'Knights' }).waitFor();
    expect((await fetch(`${url}/play/api/games`)).status).toBe(200);
    for (const path of ['/api/games', '/playground'])
      expect(await (await fetch(url + path)).text()).toContain(`Cannot GET ${path}`);
  });
});
