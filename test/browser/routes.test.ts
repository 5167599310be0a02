import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { stageRivals } from './staging.ts';
import { button, describeInBrowser } from './support.ts';

const loading = (page: Page) => page.getByText('Opening the doors…');

/** Holds back the scripts that match, until the function that it returns is called. */
async function holdBack(page: Page, pattern: string): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

describeInBrowser('the page’s routes', (hall) => {
  async function endedGame(): Promise<string> {
    const { ann, begin, move } = await stageRivals(hall());
    const room = await begin('chess', {});
    await move(room, 'e4 e5');
    await ann.must(room, { type: 'resign' });
    return room;
  }

  const parts = [
    { part: 'history-page', shown: '.history-empty', path: async () => '/history' },
    { part: 'replay', shown: '.replay-bar', path: async () => `/r/${await endedGame()}?at=0` },
  ];

  test.each(parts)('$part says that it is loading, and then appears', async ({ part, shown, path }) => {
    const page = await hall().newVisitor();
    const release = await holdBack(page, `**/assets/${part}-*.js`);
    const asked = page.waitForRequest(`**/assets/${part}-*.js`);
    await page.goto(await path(), { waitUntil: 'commit' });
    await asked;
    await loading(page).waitFor();
    release();
    await page.locator(shown).waitFor();
    await loading(page).waitFor({ state: 'detached' });
  });

  test.each(parts)('$part can be tried again after it fails to load', async ({ part, shown, path }) => {
    hall().excuse(/ERR_FAILED/);
    const page = await hall().newVisitor();
    await page.route(`**/assets/${part}-*.js`, (route) => route.abort());
    await page.goto(await path());
    await button(page, 'Reload').waitFor();
    await page.unrouteAll();
    await button(page, 'Reload').click();
    await page.locator(shown).waitFor();
  });

  test('going back from a page that is still loading leaves no trace of it', async () => {
    const page = await hall().visit('/');
    const release = await holdBack(page, '**/assets/history-page-*.js');
    await page.locator('a[href="/history"]').click();
    await loading(page).waitFor();
    await page.goBack();
    await loading(page).waitFor({ state: 'detached' });
    release();
    await button(page, 'New game: Chess').waitFor();
    await page.locator('a[href="/history"]').click();
    await page.locator('.history-empty').waitFor();
    expect(await button(page, 'New game: Chess').count()).toBe(0);
  });

  test('an invitation with a stray % is only a wrong code', async () => {
    hall().excuse(/status of 404/);
    const page = await hall().visit('/r/BCD%');
    await page.getByRole('heading', { name: 'No table has this code' }).waitFor();
  });
});
