import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectSound } from './soundness.ts';
import { stageRivals } from './staging.ts';
import { button, describeInBrowser, expectMoves, PHONE, playOut, square } from './support.ts';

async function askForGame(page: Page, game: string): Promise<void> {
  await button(page, 'Quick play').click();
  await page.getByRole('radio', { name: game }).check();
  await page.getByRole('dialog').getByText('Quick games are listed in the hall').waitFor();
  await button(page, 'Find an opponent').click();
}

const looking = (page: Page) => page.getByRole('heading', { name: 'Looking for an opponent…' }).waitFor();

describeInBrowser('quick play', (hall) => {
  test('pairs two people who want the same chess clock', async () => {
    const pages = [await hall().visit('/'), await hall().visit('/', PHONE)];
    await askForGame(pages[0], 'Chess');
    await looking(pages[0]);
    await pages[0].getByText('Quick games are listed in the hall').waitFor();
    await askForGame(pages[1], 'Chess');
    for (const page of pages) await square(page, 'e2').waitFor();
    expect(pages[1].url()).toBe(pages[0].url());
    const [white, black] = (await pages[0].title()).startsWith('Your turn') ? pages : pages.toReversed();
    await playOut({ white, black, url: '' }, 'e2e4 e7e5');
    await expectMoves(pages, 'e4 e5');
  });

  test.each(['Planet war', 'Hero battle'])('starts a %s for two who ask at the same moment', async (game) => {
    const pages = [await hall().visit('/'), await hall().visit('/')];
    await Promise.all(pages.map((page) => askForGame(page, game)));
    for (const page of pages) await page.locator('.room-heading').waitFor({ state: 'attached' });
    const { state } = await (await fetch(pages[0].url().replace('/r/', '/api/rooms/'))).json();
    expect(state.status).toBe('playing');
    expect(new Set(Object.values(state.seats).map(({ player }) => player.id)).size).toBe(2);
    expect(await pages[0].locator('.fairness-warning').count()).toBe(0);
  });

  test('offers the computer after a short wait, and leaves no table behind for one who gives up', async () => {
    const page = await hall().visit('/', PHONE);
    await askForGame(page, 'Hero battle');
    await button(page, 'Stop looking').click();
    await page.getByText('No table is listed.').waitFor();
    await askForGame(page, 'Chess');
    await button(page, 'Play the computer').waitFor();
    await expectSound(page);
    await button(page, 'Play the computer').click();
    await square(page, 'e2').waitFor();
  });
});

describeInBrowser('watching', (hall) => {
  test('waits for a game, follows the liveliest, and then the next', async () => {
    const page = await hall().visit('/');
    await page.getByRole('link', { name: 'Watch live' }).click();
    await page.getByRole('heading', { name: 'No game to watch just now' }).waitFor();
    const { ann, begin, move } = await stageRivals(hall());
    const first = await begin('chess', {});
    await move(first, 'e4 e5 Nf3');
    await expectMoves([page], 'e4 e5 Nf3');
    await move(await begin('chess', {}), 'd4');
    await button(page, 'Next game').click();
    await expectMoves([page], 'd4');
    await page.reload();
    await expectMoves([page], 'e4 e5 Nf3');
    await ann.must(first, { type: 'resign' });
    await expectMoves([page], 'd4');
  });
});
