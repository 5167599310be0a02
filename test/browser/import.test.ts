import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectSound } from './soundness.ts';
import { button, confirm, describeInBrowser, expectMoves, type Hall, PHONE } from './support.ts';

const GOOD = `[Event "Café open"]
[Date "1851.??.??"]
[Site "?"]
[White "Réti"]
[Black "Tartakower"]
[Result "1-0"]

1. e4 c6 2. d4 1-0

`;
const BAD = '[Event "Second"]\n\n1. e4 e5\n2. Ke3 *\n\n';

async function openImport(hall: Hall): Promise<Page> {
  const page = await hall.visit('/', PHONE);
  await page.getByRole('link', { name: 'Import PGN' }).click();
  await button(page, 'Choose a file').waitFor();
  return page;
}

async function choose(page: Page, buffer: Buffer): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose a file').click();
  await (await chooser).setFiles({ name: 'games.pgn', mimeType: 'application/octet-stream', buffer });
}

describeInBrowser('importing PGN', (hall) => {
  test('opens one pasted game at once, with its tags and no rematch', async () => {
    const page = await openImport(hall());
    await page.getByLabel('Or paste the PGN').fill(GOOD);
    await button(page, 'Import').click();
    await expectMoves([page], 'e4 c6 d4');
    expect(await page.locator('.imported-tags dd').allTextContents()).toEqual(['Café open', '1851']);
    expect(await page.getByText(/Rematch|watching/).count()).toBe(0);
    await expectSound(page);
    await page.getByRole('link', { name: 'Replay' }).click();
    await button(page, 'Step forward').click();
    await page.locator('.move-list [aria-current="true"]', { hasText: 'e4' }).waitFor();
  });

  test('asks for a file’s encoding by its names, and lists its games, and where and why one was bad', async () => {
    hall().excuse(/status of 422/);
    const page = await openImport(hall());
    await choose(page, Buffer.from(GOOD + BAD + GOOD.replace('c6', 'e6'), 'latin1'));
    await page.getByRole('radio', { name: /^Rйti/ }).waitFor();
    await page.getByRole('radio', { name: /^Réti.*windows-1252/ }).check();
    await expectSound(page);
    await button(page, 'Import it so').click();
    await page.getByText('Game 2, line 13: 2. Ke3').waitFor();
    await page.getByRole('link', { name: '3 Réti vs Tartakower' }).click();
    await expectMoves([page], 'e4 e6 d4');
    await page.goBack();
    await page.getByRole('heading', { name: '2 games came in' }).waitFor();
    await button(page, '한국어').click();
    await page.getByText('2번째 대국, 13번째 줄: 2. Ke3').waitFor();
    expect(await page.locator('.import-row .fault').textContent()).toMatch(/[가-힣]/);
    await expectSound(page);
  });

  test('takes every file that is dropped, shows its progress, and goes on when the page is left', async () => {
    const page = await openImport(hall());
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      const games = Array.from({ length: 2000 }, (_, round) => `[Round "${round}"]\n${text}`);
      transfer.items.add(new File(games, 'long.pgn'));
      transfer.items.add(new File([games[0], text.replace('Réti', 'Tal')], 'short.pgn'));
      return transfer;
    }, GOOD);
    const isReading = page.waitForFunction(() =>
      document.querySelector('.import-progress')?.textContent?.includes(' of 2000'),
    );
    await page.dispatchEvent('h1', 'drop', { dataTransfer });
    await isReading;
    await page.getByRole('link', { name: 'Past games' }).click();
    await page.getByLabel('Search by name').waitFor();
    await page.goBack();
    for (const name of ['2000 games came in', '1 game came in', '1 game was here already'])
      await page.getByRole('heading', { name }).waitFor();

    await page.getByRole('link', { name: 'Past games' }).click();
    await page.getByLabel('Search by name').fill('tal');
    await expect.poll(() => page.locator('.past-game time').allTextContents()).toEqual(['1851']);
    await page.reload();
    await button(page, 'Remove: Tal vs Tartakower').waitFor();
    await expectSound(page);
    await confirm(page, 'Remove: Tal vs Tartakower', 'Remove');
    await page.getByText('No game fits that.').waitFor();
  });

  test('says why a whole file will not do', async () => {
    hall().excuse(/status of 4\d\d/);
    const page = await openImport(hall());
    const refusals = [
      [Buffer.from('PK\x03\x04\x14\0\0\0'), 'not a text file'],
      [Buffer.from('\n'), 'no game in that file'],
      [Buffer.alloc(10 * 1024 * 1024 + 1), 'over 10 MB'],
    ] as const;
    for (const [bytes, why] of refusals) {
      await choose(page, bytes);
      await page.getByRole('alert').getByText(why).waitFor();
    }
  });
});
