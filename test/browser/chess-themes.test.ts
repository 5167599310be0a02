import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectSound } from './soundness.ts';
import { stageRivals } from './staging.ts';
import { button, describeInBrowser, PHONE, square } from './support.ts';

function luminance(color: string): number {
  const [red = 0, green = 0, blue = 0] = (color.match(/\d+/g) ?? [])
    .map((channel) => Number(channel) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const coloursOf = (page: Page, name: string) =>
  square(page, name).evaluate((element) => {
    const { color, backgroundColor } = getComputedStyle(element);
    return { ink: color, ground: backgroundColor };
  });

describeInBrowser('the board’s themes', (hall) => {
  test('differ, keep the coordinates legible by day and night, and are remembered', async () => {
    const { begin } = await stageRivals(hall());
    const page = await hall().visit(`/r/${await begin('chess', {})}`, PHONE);
    await button(page, 'Board and controls').click();
    const grounds = new Set<string>();
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      await page.locator(`html[data-theme="${colorScheme}"]`).waitFor();
      for (const name of ['Baize', 'Newsprint', 'Slate', 'Walnut']) {
        await page.getByRole('radio', { name }).check();
        // axe does not measure text that a style sheet supplies.
        for (const { ink, ground } of [await coloursOf(page, 'a1'), await coloursOf(page, 'b1')]) {
          expect((luminance(ground) + 0.05) / (luminance(ink) + 0.05), name).toBeGreaterThanOrEqual(4.5);
          grounds.add(ground);
        }
      }
      await expectSound(page);
    }
    expect(grounds.size).toBe(16);

    const walnut = await coloursOf(page, 'a1');
    await page.reload();
    expect(await coloursOf(page, 'a1')).toEqual(walnut);
    await button(page, '한국어').click();
    await button(page, '체스판과 조작법').click();
    expect(await page.getByRole('radio', { name: '호두나무' }).isChecked()).toBe(true);
    await expectSound(page);
  });
});
