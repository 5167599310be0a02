import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectSound } from './soundness.ts';
import { stageRivals } from './staging.ts';
import { button, describeInBrowser, expectMoves, expectPiece, LAN_NAME, PHONE } from './support.ts';

const REVIEWER = /\/engine-worker-.*\.js$/;

const graph = (page: Page) => page.getByRole('slider', { name: 'Who was ahead, move by move' });
const expectReading = (page: Page, reading: RegExp) =>
  expect.poll(() => graph(page).getAttribute('aria-valuetext')).toMatch(reading);

async function openReview(page: Page): Promise<void> {
  await button(page, 'Review the game').click();
  await page.locator('.review[data-status="done"]').waitFor();
}

describeInBrowser('the review of a game', (hall) => {
  test('comes only after the end, marks the blunder, and takes the board and the replay to a move', async () => {
    const { ann, ben, begin, move } = await stageRivals(hall());
    const room = await begin('chess', {});
    await move(room, 'a3');
    await ann.must(room, { type: 'offer', what: 'takeback' });
    await ben.must(room, { type: 'accept', what: 'takeback' });
    await move(room, 'e4 e5 Bc4 Nc6 Qh5 Nf6');
    const page = await hall().newVisitor();
    let workers = 0;
    page.on('worker', () => workers++);
    await page.goto(`${hall().server.url.replace('127.0.0.1', LAN_NAME)}/r/${room}`);
    await expectMoves([page], 'e4 e5 Bc4 Nc6 Qh5 Nf6');
    expect(await button(page, 'Review the game').count()).toBe(0);
    await move(room, 'Qxf7');
    await button(page, 'Review the game').waitFor();
    expect(workers).toBe(0);

    await openReview(page);
    await page.getByText('1 blunder, 0 mistakes', { exact: true }).waitFor();
    await expectReading(page, /^4\. Qxf7#: White has won$/);
    await page.keyboard.press('Home');
    await expectPiece(page, 'e2', 'white pawn');
    await page.keyboard.press('PageDown');
    await expectReading(page, /^3\.\.\. Nf6: White can win in 1 move\. Blunder\. \w+ was better\.$/);
    await page.locator('[data-square="f6"] [data-severity="blunder"]').waitFor();
    await page.locator('.mark-layer [data-kind="advice"]').waitFor({ state: 'attached' });
    await page.keyboard.press('ArrowLeft');
    await expectReading(page, /^3\. Qh5/);
    await expectSound(page);

    await page.getByRole('link', { name: 'Replay' }).click();
    await expectReading(page, /^The start/);
    await button(page, 'Step forward').click();
    await page.getByText('This move was taken back.').waitFor();
    await graph(page).click({ position: { x: 40, y: 40 } });
    await expectPiece(page, 'e4', 'white pawn');
    await page.getByRole('button', { name: /Black 3\.\.\. Nf6 Blunder/ }).click();
    await expectPiece(page, 'f6', 'black knight');
    expect(workers).toBe(1);
  });

  test('follows the original rules from a custom start, on a dark phone in both languages', async () => {
    const { begin, move } = await stageRivals(hall());
    const room = await begin('chess', { rules: 'original', fen: '3rk3/8/8/8/8/8/8/3RK3 b - - 0 30' });
    await move(room, 'Ke7 Kd2 Rxd2');
    const page = await hall().visit(`/r/${room}`, { ...PHONE, colorScheme: 'dark' });
    await openReview(page);
    await page.getByRole('button', { name: /White 31\. Kd2 Blunder/ }).tap();
    await expectReading(page, /^31\. Kd2: Black can win in 1 move/);
    await expectSound(page);
    await button(page, '한국어').click();
    await page.getByText('31. Kd2: 흑이 1수 만에 이길 수 있어요').waitFor();
    await expectSound(page);
  });

  test('fills in for an imported game, and stops when it is closed or left', async () => {
    const page = await hall().visit('/import');
    // Long enough that the engine is still at work whenever it is stopped.
    await page
      .getByLabel('Or paste the PGN')
      .fill(`${'Nf3 Nf6 Ng1 Ng8 '.repeat(24)}e4 e5 ${'Nf3 Nf6 Ng1 Ng8 '.repeat(24)}1-0`);
    await button(page, 'Import').click();
    for (const way of [button(page, 'Close the review'), page.locator('.ending a[href="/"]')]) {
      const started = page.waitForEvent('worker');
      await button(page, 'Review the game').click();
      const worker = await started;
      const stopped = new Promise((resolve) => worker.once('close', resolve));
      await page.getByText(/Looking at the moves… [1-9]/).waitFor();
      await way.click();
      await stopped;
    }
    // A review that had run on to its end would have been kept, and need no worker.
    await Promise.all([page.waitForEvent('worker'), page.goBack()]);
  });

  test('says so when the engine cannot be loaded, tries again, and manages a game of one move', async () => {
    hall().excuse(/net::ERR_|Failed to/);
    const { ben, begin, move } = await stageRivals(hall());
    const room = await begin('chess', {});
    await move(room, 'e4');
    await ben.must(room, { type: 'abort' });
    const page = await hall().visit(`/r/${room}`);
    await page.context().route(REVIEWER, (route) => route.abort(), { times: 1 });
    await button(page, 'Review the game').click();
    await page.locator('.review').getByText('The review could not run.').waitFor();
    await button(page, 'Close the review').click();
    await openReview(page);
    await page.locator('.review').getByText('No blunders or mistakes found.').waitFor();
  });
});
