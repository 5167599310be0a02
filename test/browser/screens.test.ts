// With SCREENSHOTS set to a folder, each screen is also saved there, to be looked at.
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { test } from 'vitest';
import { expectSound } from './soundness.ts';
import { stageRivals } from './staging.ts';
import { button, describeInBrowser, PHONE } from './support.ts';

const LIGHT_PHONE = { ...PHONE, colorScheme: 'light' } as const;

/** Contrast depends on the theme and width on the language, so light English and dark Korean cover all four. */
async function checkBothLooks(page: Page, name: string): Promise<void> {
  for (const look of ['en', 'ko']) {
    await page.locator(`html[lang="${look}"][data-theme="${look === 'en' ? 'light' : 'dark'}"]`).waitFor();
    await expectSound(page);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${look}.png`) });
    // Not by pointer, since a dialog may cover the header.
    for (const index of [0, 2])
      await page.locator('.header > .icon-button').nth(index).dispatchEvent('click');
  }
}

describeInBrowser('every screen passes axe and fits a phone, in both themes and languages', (hall) => {
  const heading = (page: Page) => page.getByRole('heading', { level: 1 }).waitFor();

  test.each(['/watch', '/', '/history', '/import', '/carry', '/r/NOSUCH'])('%s', async (path) => {
    const page = await hall().visit(path, LIGHT_PHONE);
    await heading(page);
    await checkBothLooks(page, `page${path.replaceAll('/', '-')}`);
  });

  test('the home page’s dialogs, and the wait for an opponent', async () => {
    const page = await hall().visit('/', LIGHT_PHONE);
    const dialogs = ['New game: Chess', 'New game: Planet war', 'New game: Hero battle', 'change your name'];
    for (const [index, name] of dialogs.entries()) {
      await page.getByRole('button', { name }).click();
      await page.getByRole('dialog').waitFor();
      await checkBothLooks(page, `dialog-${index}`);
      await page.keyboard.press('Escape');
    }
    await button(page, 'Quick play').click();
    await checkBothLooks(page, 'quick');
    await button(page, 'Find an opponent').click();
    await button(page, 'Play the computer').waitFor();
    await checkBothLooks(page, 'quick-wait');
  });

  test.each(['chess', 'planets', 'heroes'])('%s, from the invitation to the replay', async (game) => {
    const { ann, begin, act, beAnn } = await stageRivals(hall());
    const guest = await hall().visit(`/r/${await ann.create(game)}`, LIGHT_PHONE);
    await heading(guest);
    await checkBothLooks(guest, `${game}-lobby`);

    const room = await begin(game, game === 'chess' ? {} : { turnSeconds: 0 });
    const player = await hall().newVisitor(LIGHT_PHONE);
    await beAnn(player);
    await player.goto(`/r/${room}`);
    await heading(player);
    await checkBothLooks(player, `${game}-start`);
    for (let action = 0; action < 8; action++) await act(room, (legal) => legal.at(-1));
    await guest.goto('/watch');
    await guest.locator('.room-heading').waitFor();
    await checkBothLooks(guest, `${game}-watched`);

    await ann.must(room, { type: 'resign' });
    await player.reload();
    await player.locator('.ending').waitFor();
    await checkBothLooks(player, `${game}-ending`);
    await player.goto(`/r/${room}?at=8`);
    await player.getByRole('slider').first().waitFor();
    await checkBothLooks(player, `${game}-replay`);
  });

  test('the banner of a lost link', async () => {
    hall().excuse(/WebSocket|net::ERR_/);
    const page = await hall().visit('/', LIGHT_PHONE);
    await page.getByRole('region', { name: 'Open tables' }).waitFor();
    // A language is fetched when it is first chosen, which needs the server.
    for (const name of ['한국어', 'English']) await page.getByRole('button', { name }).click();
    await page.locator('html[lang="en"]').waitFor();
    await hall().server.kill();
    await page.getByText('Connection lost.').waitFor();
    await checkBothLooks(page, 'offline');
    await hall().server.restart();
  });
});
