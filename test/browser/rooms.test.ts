import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectSound } from './soundness.ts';
import { stageTable } from './staging.ts';
import { button, describeInBrowser, openTable, PHONE, playOut } from './support.ts';

const HTML = '<img src=x> $t(chat.send)';

async function say(page: Page, text: string) {
  await page.getByLabel('Write a message').fill(text);
  await page.keyboard.press('Enter');
}

async function rename(page: Page, name: string) {
  await page.getByRole('button', { name: /change your name/ }).click();
  await page.getByLabel('Your name', { exact: true }).fill(name);
  await button(page, 'Save').click();
}

describeInBrowser('rooms', (hall) => {
  test('appear in the hall as they open, but only if their maker asks for that', async () => {
    const guest = await hall().visit('/');
    const tables = guest.getByRole('region', { name: 'Open tables' });
    await tables.waitFor();
    const host = await hall().newVisitor();
    await openTable(host);
    await host.getByText('Unlisted: people need this link or code.').waitFor();
    expect((await (await fetch(`${hall().server.url}/api/rooms`)).json()).rooms).toEqual([]);
    await host.goto('/');
    await button(host, 'New game: Chess').click();
    await host.getByLabel('List this table in the hall').check();
    await button(host, 'Open the table').click();
    await host.getByText('Listed in the hall: anyone can come in.').waitFor();
    await tables.locator(`[href="${new URL(host.url()).pathname}"]`).waitFor();
    expect(await tables.getByRole('link').count()).toBe(1);
  });

  test('are found by their code', async () => {
    const guest = await hall().visit('/');
    const host = await hall().newVisitor({ viewport: { width: 320, height: 568 } });
    const url = await openTable(host);
    const shown = await host.locator('.room-code').innerText();
    expect(shown).toMatch(/^\w{5}-\w{5}$/);
    expect(url).toBe(`${hall().server.url}/r/${shown.replace('-', '')}`);
    expect(await host.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    for (const pasted of [`${url}.`, `${url}>`, `/r/${shown}`]) {
      await guest.goto(pasted);
      await button(guest, 'Play as Black').waitFor();
    }
    await guest.goto('/');

    await guest.getByPlaceholder('Room code').fill('nope');
    await button(guest, 'Join').click();
    await guest.getByRole('heading', { name: 'No table has this code' }).waitFor();
    await guest.getByPlaceholder('Room code').fill(` ${shown.replace('-', ' ').toLowerCase()} `);
    await button(guest, 'Join').click();
    await button(guest, 'Play as Black').click();

    await host.getByRole('link', { name: 'Turnhall' }).click();
    await host.getByRole('region', { name: 'Your turn' }).getByRole('link').click();
    await host.getByText('Your move', { exact: true }).waitFor();
  });

  test('are not made from an impossible position', async () => {
    const page = await hall().visit('/');
    await button(page, 'New game: Chess').click();
    await page.getByText('Start from another position').click();
    await page.getByLabel('Position (FEN)').fill('8/8/8/8/8/8/8/K7 w');
    await page.getByText('Each side needs exactly one king.').waitFor();
    await page.getByLabel('Position (FEN)').fill('k7/8/8/8/8/8/8/K7 w');
    await button(page, 'Open the table').click();
    await page.getByText('The game is already over in this position.').waitFor();
  });

  test('keep names and chat as text, and the spectators’ chat to themselves', async () => {
    const { white, black, url } = await stageTable(hall());
    const spectator = await hall().visit(url);
    await rename(white, HTML);
    await black.locator('.player-bar').getByText(HTML).waitFor();

    await say(spectator, 'try e4');
    await spectator.getByRole('log').getByText('try e4').waitFor();
    await say(white, '<b>good luck</b>');
    for (const page of [black, spectator])
      await page.getByRole('log').getByText('<b>good luck</b>').waitFor();
    expect(await black.getByRole('log').textContent()).not.toContain('try e4');
    expect(await black.locator('main img, main b').count()).toBe(0);
  });

  test('send no chat line on the Enter that ends a composition', async () => {
    const page = await hall().newVisitor();
    await openTable(page);
    await page.getByLabel('Write a message').focus();
    const input = await page.context().newCDPSession(page);
    await input.send('Input.imeSetComposition', { text: '안', selectionStart: 1, selectionEnd: 1 });
    await page.keyboard.press('Enter');
    await page.keyboard.insertText('안녕');
    await page.keyboard.press('Enter');
    await expect
      .poll(() => page.locator('.chat-text').allTextContents())
      .toEqual([expect.stringContaining('안녕')]);
  });

  test('let a host’s second tab join as another player, for good', async () => {
    const white = await hall().newVisitor();
    const url = await openTable(white);
    expect(await button(white, 'Join in this tab as another player').count()).toBe(0);
    const black = await white.context().newPage();
    await black.goto(url);
    await button(black, 'Join in this tab as another player').click();
    await black.getByRole('grid').waitFor();
    await Promise.all([white.reload(), black.reload()]);
    await playOut({ white, black, url }, 'e2e4 e7e5');
  });

  test('welcome a visitor whose token the server does not know, and tell them so', async () => {
    const url = await openTable(await hall().newVisitor());
    const value = JSON.stringify({ player: { id: 'gone', name: 'Old Friend' }, token: 'forgotten' });
    const origins = [{ origin: hall().server.url, localStorage: [{ name: 'turnhall.identity', value }] }];
    const page = await hall().visit(url, { storageState: { cookies: [], origins } });
    await page.getByText('Old Friend has been signed out here, or deleted.').waitFor();
    await button(page, 'Play as Black').click();
    await page.getByRole('grid').waitFor();
  });

  test('work with no storage, and none of what plain HTTP lacks', async () => {
    const host = await hall().newVisitor();
    await host.addInitScript(() => {
      const refuse = () => {
        throw new Error('Storage is blocked.');
      };
      for (const area of ['localStorage', 'sessionStorage'])
        Object.defineProperty(window, area, { get: refuse });
      Reflect.deleteProperty(Navigator.prototype, 'clipboard');
      Reflect.deleteProperty(Crypto.prototype, 'randomUUID');
      Reflect.deleteProperty(Crypto.prototype, 'subtle');
    });
    await playOut(await hall().startGame({ host }), 'e2e4');
    await button(host, 'Invite').click();
    await button(host, 'Copy').click();
    await host.getByText('Link copied.').waitFor();
  });

  test('speak the browser’s language, and remember the switches', async () => {
    const page = await hall().visit('/', { locale: 'ko-KR' });
    await button(page, '소리 끄기').click();
    await button(page, '어두운 화면으로 바꾸기').click();
    await button(page, 'English').click();
    await page.reload();
    await button(page, 'Turn sounds on').waitFor();
    await page.locator('html[lang="en"][data-theme="dark"]').waitFor();
  });

  test.each(['light', 'dark'] as const)('pass axe and fit a phone in the %s theme', async (colorScheme) => {
    const page = await hall().visit('/', { ...PHONE, colorScheme });
    const check = () => expectSound(page);
    await rename(page, 'W'.repeat(32));
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await check();
    await button(page, 'New game: Chess').click();
    await button(page, 'Open the table').waitFor();
    await check();
    await openTable(page);
    await check();
    const table = await hall().startGame({ host: page });
    await playOut(table, 'f2f3 e7e5');
    await check();
    await playOut(table, 'g2g4 d8h4');
    await button(page, 'Rematch').waitFor();
    await check();
  });
});
