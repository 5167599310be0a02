import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectSound } from './soundness.ts';
import { RAPID, stageRivals } from './staging.ts';
import { button, describeInBrowser, expectMoves, expectPiece, PHONE } from './support.ts';

const expectPlace = (page: Page, place: string) =>
  expect.poll(() => page.getByRole('slider').getAttribute('aria-valuetext')).toBe(place);

describeInBrowser('a replay', (hall) => {
  test('of chess steps, scrubs, plays, links to a moment, and can be played on from', async () => {
    const { ann, ben, begin, move } = await stageRivals(hall());
    const room = await begin('chess', RAPID);
    await move(room, 'a3');
    await ann.must(room, { type: 'offer', what: 'takeback' });
    await ben.must(room, { type: 'accept', what: 'takeback' });
    await move(room, 'f3 e5 g4 Qh4');
    const page = await hall().newVisitor();
    // The rules must load where code may not be made from text.
    await page.addInitScript(() => {
      window.Function = new Proxy(Function, {
        construct(target, texts) {
          console.error('Code was made from text.');
          return new target(...texts);
        },
      });
    });
    await page.goto(`/r/${room}`);
    await page.getByRole('link', { name: 'Replay' }).click();
    await expectPlace(page, '0 of 6');
    await page.keyboard.press('ArrowRight');
    await expectMoves([page], 'a3');
    await page.getByRole('slider').fill('3');
    await expectMoves([page], 'f3 e5 g4 Qh4#');
    await expectPiece(page, 'e5', null);
    expect(await page.locator('[data-running], .move-field, .duel-actions, .ending').count()).toBe(0);
    await button(page, 'e5').click();
    await expectPlace(page, '4 of 6');
    await page.locator('.caption', { hasText: 'Black pawn from e7 to e5.' }).waitFor();

    await button(page, 'Link to this moment').click();
    const { pathname, search } = new URL(await page.getByRole('textbox', { name: 'Link' }).inputValue());
    await page.waitForURL(pathname + search);
    await page.reload();
    await expectPlace(page, '4 of 6');
    await page.getByLabel('Speed').selectOption('8');
    await button(page, 'Play').press('Space');
    await page.locator('.ending', { hasText: 'Checkmate' }).waitFor();
    await button(page, 'Play').waitFor();

    await button(page, 'Step back').click();
    await button(page, 'Play from here').click();
    await button(page, 'Open the table').click();
    await page.getByRole('heading', { name: 'Waiting for an opponent' }).waitFor();
    const { state } = await ann.join(page.url());
    expect(state.listed).toBe(false);
    expect(state.options.fen).toBe('rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2');
  });

  test('of the planet war shows the secrets, and no controls or timer', async () => {
    const { ben, begin, act } = await stageRivals(hall());
    const room = await begin('planets', { rules: 'original', turnSeconds: 60, visitors: false });
    for (let turn = 0; turn < 10; turn += 1)
      await act(room, (legal) => legal.find(({ type }) => type === 'scout'));
    await ben.must(room, { type: 'resign' });
    const page = await hall().visit(`/r/${room}?at=9999`, { ...PHONE, colorScheme: 'dark' });
    await page.locator('.ending').waitFor();
    await button(page, 'Step back').click();
    await page.locator('.turn-bar').waitFor();
    await page.locator('.battle-log [data-type="weakness"]').first().waitFor();
    expect(await page.locator('.battle-controls, .turn-timer').count()).toBe(0);
    await expectSound(page);
    await button(page, 'To the start').click();
    await page.locator('.battle-log [data-type="weakness"]').first().waitFor({ state: 'detached' });
    await page.getByRole('link', { name: 'Leave the replay' }).click();
    await page.getByRole('link', { name: 'Replay', exact: true }).waitFor();
  });

  test('of the hero battle plays from the draft to the result', async () => {
    const { ben, begin, act } = await stageRivals(hall());
    const room = await begin('heroes', { rules: 'original', turnSeconds: 0 });
    for (let turn = 0; turn < 7; turn += 1) await act(room, (legal) => legal[0]);
    await ben.must(room, { type: 'resign' });
    const page = await hall().visit(`/r/${room}?at=0`);
    await expectPlace(page, '0 of 8');
    await expectSound(page);
    await page.getByLabel('Speed').selectOption('8');
    await button(page, 'Play').click();
    await page.locator('.ending').waitFor();
    await expectPlace(page, '8 of 8');
  });
});

describeInBrowser('the history', (hall) => {
  test('lists past games in pages, each with its result and replay', async () => {
    const { ann, ben, begin, move, beAnn } = await stageRivals(hall());
    const page = await hall().newVisitor(PHONE);
    await beAnn(page);
    await page.goto('/');
    await page.getByRole('link', { name: 'Past games' }).click();
    await page.getByText('No finished games yet.').waitFor();

    const body = Array.from(
      { length: 13 },
      (_, round) => `[White "Morphy"] [Black "Duke"] [Round "${round}"] 1. e4 0-1\n`,
    ).join('');
    const headers = { Authorization: `Bearer ${ann.identity.token}` };
    await fetch(`${hall().server.url}/api/imports`, { method: 'POST', headers, body });
    for (const loser of [ann, ben]) {
      const room = await begin('chess', {});
      await move(room, 'e4 e5');
      await loser.must(room, { type: 'resign' });
    }
    await page.getByRole('link', { name: 'Find a game' }).click();
    await page.getByRole('link', { name: 'Past games' }).click();
    const results = () => page.locator('.past-result').allTextContents();
    await expect.poll(results).toEqual(['Won', 'Lost']);
    await page.getByRole('radio', { name: 'Imported' }).check();
    await button(page, 'Show older games').click();
    await expect.poll(results).toEqual(Array(13).fill('0–1'));
    await page.locator('li:last-child > .past-game:focus', { hasText: 'Morphy vs Duke' }).waitFor();
    await expectSound(page);
    await page.getByRole('radio', { name: 'Played here' }).check();
    await page.getByRole('link', { name: 'Won vs Ben' }).click();
    await expectPlace(page, '0 of 3');
    await expectSound(page);
  });
});
