import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { register } from '../support/visitor.ts';
import { expectSound } from './soundness.ts';
import {
  button,
  clickMove,
  confirm,
  describeInBrowser,
  dragMove,
  expectMoves,
  expectPiece,
  PHONE,
  square,
} from './support.ts';

const STUDY = `[White "Teacher"] [Black "Pupil"] [TimeControl "300"]
1. e4 e5 2. Bc4!? {Eyes <b>f7</b>. [%cal Rc4f7] [%eval 0.1]} (2. Nf3 {Usual.} Nc6) Nc6 3. Qh5 Nf6?? 4. Qxf7# 1-0`;

async function openStudy(hall, device) {
  const { url } = hall.server;
  const identity = await register(url, 'Ada');
  const headers = { authorization: `Bearer ${identity.token}` };
  const { games } = await (
    await fetch(`${url}/api/imports`, { method: 'POST', headers, body: STUDY })
  ).json();
  return hall.visitAs(identity, `/r/${games[0].room}?at=4`, device);
}

const current = (page) => page.locator('.tree [aria-current="true"]').textContent();

describeInBrowser('studying chess', (hall) => {
  test('a replay shows a file’s notes, and the analysis board tries moves, keeps them and saves them', async () => {
    const page = await openStudy(hall());
    await page.getByText('Eyes <b>f7</b>.').waitFor();
    await page.locator('[data-path="c4f7"][data-ink="red"]').waitFor();
    expect(await page.getByRole('timer').count()).toBe(0);
    await page.getByRole('link', { name: 'Or Nf3' }).click();
    expect(await current(page)).toBe('2. Nf3');
    await page.keyboard.press('ArrowUp');
    await expect.poll(() => current(page)).toBe('2. Bc4!?');
    await clickMove(page, 'g8f6');
    await page.getByLabel('Comment on this move').fill('Mine }');
    page.once('dialog', (warning) => warning.accept());
    await page.reload();
    await page.locator('.tree').getByRole('button', { name: 'Nf6??' }).click();
    await page.getByText('White can win in 1 move').waitFor();
    await page.locator('.engine-line').getByRole('button', { name: '4. Qxf7#' }).waitFor();
    await expectSound(page);
    const saving = page.waitForEvent('download');
    await button(page, 'Save as PGN').click();
    expect(readFileSync(await (await saving).path(), 'utf8').replace(/\s+/g, ' ')).toContain(
      '2. Bc4 $5 { Eyes <b>f7</b>. [%eval 0.1] [%cal Rc4f7] } ( 2. Nf3 { Usual. } 2... Nc6 ) 2... Nc6 ( 2... Nf6 { Mine ) } ) 3. Qh5 Nf6 $4 4. Qxf7# 1-0',
    );
    await confirm(page, 'Start again');
    await page.getByText('Mine').waitFor({ state: 'detached' });
  });

  test('it opens on a FEN, and in Chess960 one castles by pointer and by keyboard', async () => {
    const page = await hall().visit('/analysis', PHONE);
    await button(page, 'Another position').click();
    await page
      .getByRole('textbox', { name: 'Position (FEN)' })
      .fill('rk5r/pppppppp/8/8/8/8/PPPPPPPP/5KR1 w Gha - 0 1');
    await page.getByRole('radio', { name: 'Chess960' }).check();
    await button(page, 'Analyse').click();
    await expectPiece(page, 'f1', 'white king');
    await clickMove(page, 'f1g1');
    for (const name of ['b8', 'a8']) await square(page, name).press('Enter');
    await expect.poll(() => page.locator('.tree button').allTextContents()).toEqual(['1. O-O', 'O-O-O']);
    await expectPiece(page, 'c8', 'black king');
    await expectSound(page);
  });

  test('Chess960 is played live, and nobody is offered analysis before their game is over', async () => {
    const white = await hall().visit('/');
    await button(white, 'New game: Chess').click();
    for (const name of ['White', 'Chess960']) await white.getByRole('radio', { name }).check();
    await white.getByText('Start from another position').click();
    await white.getByLabel('Position (FEN)').fill('rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w KQkq - 0 1');
    await button(white, 'Open the table').click();
    await white.waitForURL(/\/r\//);
    const [url, black] = [white.url(), await hall().visit(white.url())];
    await button(black, 'Play as Black').click();
    await dragMove(white, 'b1h1');
    await expectPiece(black, 'g1', 'white king');
    await clickMove(black, 'b8g8');
    await expectMoves([white, black], 'O-O O-O');
    expect(await white.getByRole('link', { name: 'Analyse' }).count()).toBe(0);
    await white.goto('/analysis');
    await white.getByText('opens when your game is over').waitFor();
    await (await hall().visit(`/analysis?room=${url.split('/').at(-1)}`))
      .getByText('that has ended')
      .waitFor();
    await confirm(black, 'Resign');
    await white.getByRole('grid').waitFor();
    await black.getByRole('link', { name: 'Analyse' }).click();
    expect(await current(black)).toBe('O-O');
  });

  test.each([{ viewport: { width: 1366, height: 650 } }, PHONE])(
    'the review and the board are in view together at %j',
    async (device) => {
      const page = await openStudy(hall(), device);
      await button(page, 'Review the game').click();
      await page.locator('.review[data-status="done"]').waitFor();
      for (const part of ['.board', '.graph']) {
        const { y, height } = await page.locator(part).boundingBox();
        expect([y >= 0, y + height <= device.viewport.height], part).toEqual([true, true]);
      }
    },
  );
});
