import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectSound } from './soundness.ts';
import { stageRivals } from './staging.ts';
import { button, clickMove, describeInBrowser, expectMoves, type Hall, PHONE, square } from './support.ts';

const expectMarks = (page: Page, marks: string[]) =>
  expect
    .poll(() =>
      page
        .locator('.mark-layer [data-ink]')
        .evaluateAll((all) => all.map(({ dataset }) => `${dataset.ink} ${dataset.path} ${dataset.kind}`)),
    )
    .toEqual(marks.map((mark) => `${mark} drawn`));

async function rightDrag(page: Page, path: string, ...held: string[]): Promise<void> {
  for (const key of held) await page.keyboard.down(key);
  await square(page, path.slice(0, 2)).hover();
  await page.mouse.down({ button: 'right' });
  await square(page, path.slice(2)).hover();
  await page.mouse.up({ button: 'right' });
  for (const key of held) await page.keyboard.up(key);
}

/** A page that plays White in a game just begun. */
async function sitDown(hall: Hall, options?: Parameters<Hall['newVisitor']>[0]) {
  const rivals = await stageRivals(hall);
  const room = await rivals.begin('chess', {});
  const page = await hall.newVisitor(options);
  await rivals.beAnn(page);
  await page.goto(`/r/${room}`);
  await page.getByRole('grid').waitFor();
  return { ...rivals, room, page };
}

describeInBrowser('marks on the board', (hall) => {
  test('are drawn with the right button in four inks, and go with a click or a move', async () => {
    const { page, room, move } = await sitDown(hall());
    await rightDrag(page, 'e2e4');
    await rightDrag(page, 'g1f3', 'Shift');
    await rightDrag(page, 'd5d5', 'Alt');
    await rightDrag(page, 'f1c4', 'Shift', 'Alt');
    await expectMarks(page, ['green e2e4', 'red g1f3', 'blue d5d5', 'yellow f1c4']);
    expect(await square(page, 'g1').getAttribute('aria-label')).toContain('Red arrow from g1 to f3');
    await rightDrag(page, 'e2e4');
    await expectMarks(page, ['red g1f3', 'blue d5d5', 'yellow f1c4']);
    await square(page, 'a5').click();
    await expectMarks(page, []);

    await rightDrag(page, 'e2e4');
    await move(room, 'd4');
    await expectMarks(page, []);
  });

  test('leave the right button its work of cancelling a premove or a drag', async () => {
    const { page, room, move } = await sitDown(hall());
    await square(page, 'e2').hover();
    await page.mouse.down();
    await square(page, 'e4').hover();
    await page.mouse.down({ button: 'right' });
    await page.mouse.up({ button: 'right' });
    await page.mouse.up();
    await move(room, 'd4');
    await expectMoves([page], 'd4');

    await clickMove(page, 'c2c4');
    await page.getByText('Premove set: c2–c4').waitFor();
    await square(page, 'h5').click({ button: 'right' });
    await page.locator('[data-premove]').first().waitFor({ state: 'detached' });
    await expectMarks(page, []);
  });

  test('keep to their squares when a spectator flips the board, and work in a replay', async () => {
    const { ben, begin, move } = await stageRivals(hall());
    const room = await begin('chess', {});
    await move(room, 'e4 e5');
    const page = await hall().visit(`/r/${room}`);
    await rightDrag(page, 'b3b3');
    await button(page, 'Flip the board').click();
    await rightDrag(page, 'g8g6');
    await expectMarks(page, ['green b3b3', 'green g8g6']);
    for (const [path, middle] of [
      ['b3b3', 'b3'],
      ['g8g6', 'g7'],
    ] as const) {
      const shape = await page.locator(`[data-path="${path}"]`).boundingBox();
      const under = await page.evaluate(
        (box) =>
          box &&
          document
            .elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)
            ?.getAttribute('data-square'),
        shape,
      );
      expect(under).toBe(middle);
    }

    await ben.must(room, { type: 'resign' });
    await page.getByRole('link', { name: 'Replay' }).click();
    await button(page, 'Step forward').waitFor();
    await rightDrag(page, 'd2d4');
    await expectMarks(page, ['green d2d4']);
    await button(page, 'Step forward').click();
    await expectMarks(page, []);
  });

  test('are drawn by keyboard', async () => {
    const { page } = await sitDown(hall());
    for (const key of 'Tab m ArrowUp ArrowUp m k Shift+M m'.split(' ')) await page.keyboard.press(key);
    await expectMarks(page, ['green e2e4', 'red e1e1']);
    await page.locator('.announcements').getByText('Red ring on e1 drawn.').waitFor();
    await page.keyboard.press('Escape');
    await expectMarks(page, []);
  });

  test('are drawn by touch with the pen, which moves no piece and is put away when the turn comes', async () => {
    const { page, room, move } = await sitDown(hall(), PHONE);
    await button(page, 'Draw on the board').tap();
    for (const name of ['e2', 'e4']) await square(page, name).tap();
    await page.getByRole('radio', { name: 'Blue' }).tap();
    for (const name of ['d5', 'd5']) await square(page, name).tap();

    const touch = await page.context().newCDPSession(page);
    for (const [type, name] of [
      ['touchStart', 'g1'],
      ['touchMove', 'g2'],
      ['touchMove', 'f3'],
    ] as const) {
      const { x = 0, y = 0 } = (await square(page, name).boundingBox()) ?? {};
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x + 20, y: y + 20 }] });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expectMarks(page, ['green e2e4', 'blue d5d5', 'blue g1f3']);
    await expectMoves([page], '');
    await expectSound(page);
    await page.emulateMedia({ colorScheme: 'dark' });
    await button(page, '한국어').click();
    await button(page, '지우기').waitFor();
    await expectSound(page);
    await button(page, '지우기').click();
    await expectMarks(page, []);

    await move(room, 'e4 e5');
    await page.locator('.pen-tray').waitFor({ state: 'detached' });
  });
});
