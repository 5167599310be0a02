import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectSound } from './soundness.ts';
import { RAPID, stageRivals } from './staging.ts';
import { button, describeInBrowser, expectMoves, PHONE, square } from './support.ts';

const MOST_TABS = 60;

async function keys(page: Page, names: string): Promise<void> {
  for (const name of names.split(' ')) await page.keyboard.press(name);
}

/** Presses Tab until the target has the focus, and says how many presses that took. */
async function tabTo(target: Locator): Promise<number> {
  for (let presses = 0; presses < MOST_TABS; presses += 1) {
    if (await target.evaluate((element) => element === document.activeElement)) return presses;
    await target.page().keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${target}.`);
}

async function activate(target: Locator): Promise<number> {
  const presses = await tabTo(target);
  await target.page().keyboard.press('Enter');
  return presses;
}

const cursor = (page: Page) => page.locator('[data-square][tabindex="0"]');
const heard = (page: Page, text: string) => page.locator('.announcements').getByText(text).first().waitFor();
const codeOf = (page: Page) => new URL(page.url()).pathname.replace('/r/', '');

describeInBrowser('chess without a mouse', (hall) => {
  test('goes by keyboard from the home page through a promotion to mate, a rematch and a resignation', async () => {
    const { ben } = await stageRivals(hall());
    const page = await hall().visit('/');
    await activate(button(page, 'New game: Chess'));
    await tabTo(page.getByRole('radio', { name: 'Random' }));
    await keys(page, 'ArrowLeft');
    expect(await page.getByRole('radio', { name: 'White' }).isChecked()).toBe(true);
    await activate(button(page, 'Open the table'));
    await page.getByRole('heading', { name: 'Waiting for an opponent' }).waitFor();
    const room = codeOf(page);
    await ben.join(room);
    await ben.must(room, { type: 'sit', seat: 'black' });
    await heard(page, 'You play White. Your move');
    expect(await tabTo(cursor(page))).toBe(1);

    const played: string[] = [];
    async function exchange(presses: string, san: string, reply: string) {
      await keys(page, presses);
      played.push(san);
      await expectMoves([page], played.join(' '));
      await ben.act(room, 'black', { type: 'move', move: reply });
      played.push(reply);
      await expectMoves([page], played.join(' '));
    }

    await keys(page, 'Enter');
    await heard(page, 'White pawn picked up. It can go to e3, e4.');
    await exchange('ArrowUp ArrowUp Enter', 'e4', 'f5');
    await heard(page, 'White pawn from e2 to e4. Black to move');
    await heard(page, 'Black pawn from f7 to f5. Your move');
    expect(await square(page, 'f5').getAttribute('aria-label')).toBe('f5, Black pawn, just moved');
    await exchange('Enter ArrowUp ArrowRight Enter', 'exf5', 'g6');
    await exchange('Enter ArrowUp ArrowRight Enter', 'fxg6', 'a6');
    await exchange('Enter ArrowUp ArrowRight Enter', 'gxh7', 'a5');
    await keys(page, 'Enter ArrowUp ArrowLeft Enter');
    await page.getByRole('dialog', { name: 'Promote the pawn to' }).waitFor();
    await exchange('Shift+Tab ArrowUp ArrowDown Enter', 'hxg8=B', 'Rh6');
    await exchange('p Enter ArrowUp Enter', 'a3', 'Rha6');
    await exchange('Shift+K ArrowRight ArrowRight Enter ArrowDown ArrowRight Enter', 'Bh7', 'a4');
    await keys(page, 'q Enter End ArrowUp ArrowUp ArrowUp ArrowUp Enter');
    played.push('Qh5+');
    await expectMoves([page], played.join(' '));
    await ben.act(room, 'black', { type: 'move', move: 'Rg6' });
    await heard(page, 'Black rook from a6 to g6. Your move');
    await keys(page, 'Enter ArrowUp ArrowLeft Enter');
    await heard(page, 'White queen from h5 takes on g6. Checkmate.');

    expect(await activate(button(page, 'Rematch'))).toBe(1);
    await page.locator('.dock .notice').waitFor();
    await ben.must(room, { type: 'accept', what: 'rematch' });
    await heard(page, 'You play Black. White to move');
    const rematch = codeOf(page);
    await ben.join(rematch);
    await ben.act(rematch, 'white', { type: 'move', move: 'd4' });
    await heard(page, 'White pawn from d2 to d4. Your move');
    await tabTo(page.getByLabel('Type a move'));
    await keys(page, 'd 5 Enter');
    await activate(button(page, 'Resign'));
    await activate(page.getByRole('dialog').getByRole('button', { name: 'Resign' }));
    await page.getByRole('heading', { name: 'White wins' }).waitFor();
    expect(await tabTo(button(page, 'Rematch'))).toBe(1);
  });

  test('tells a spectator whose turn it is, after a takeback too, and each move stepped to', async () => {
    const { ann, ben, begin, move } = await stageRivals(hall());
    const room = await begin('chess', {});
    await move(room, 'e4');
    const page = await hall().visit(`/r/${room}`);
    await expectMoves([page], 'e4');
    await move(room, 'e5');
    await heard(page, 'Black pawn from e7 to e5. White to move');
    await ben.must(room, { type: 'offer', what: 'takeback' });
    await ann.must(room, { type: 'accept', what: 'takeback' });
    await heard(page, 'Black to move');
    await activate(button(page, 'Previous move'));
    await heard(page, 'The start');
    expect(await tabTo(button(page, 'Previous move'))).toBe(0);
  });

  test('goes by touch on a phone from the invitation to mate and a rematch', async () => {
    const { ann } = await stageRivals(hall());
    const room = await ann.create('chess', RAPID);
    await ann.join(room);
    await ann.must(room, { type: 'sit', seat: 'white' });
    const page = await hall().visit(`/r/${room}`, PHONE);
    await button(page, 'Play as Black').tap();
    await page.getByRole('grid').waitFor();

    await ann.act(room, 'white', { type: 'move', move: 'f3' });
    await expectMoves([page], 'f3');
    await square(page, 'e7').tap();
    await expectSound(page);
    await square(page, 'e5').tap();
    await expectMoves([page], 'f3 e5');
    for (const name of ['d8', 'h4']) await square(page, name).tap();
    await page.getByText('Premove set: d8–h4').waitFor();
    await ann.act(room, 'white', { type: 'move', move: 'g4' });
    await page.getByRole('heading', { name: 'You win!' }).waitFor();
    await page.locator('[data-square="e1"] .check-sign').waitFor();
    await expectSound(page);

    await button(page, 'Rematch').tap();
    await page.locator('.dock .notice').waitFor();
    await ann.must(room, { type: 'accept', what: 'rematch' });
    await page.getByText('Your move', { exact: true }).waitFor();
  });
});
