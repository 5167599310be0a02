import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Fails if axe finds a fault in what is on show, or if the page scrolls sideways. */
export async function expectSound(page: Page): Promise<void> {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const faults = await page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ['violations'], selectors: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
  expect(faults).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
}

/** Fails unless a battle's turn, timer and actions can all be seen, and all its text is at least 12 px. */
export async function expectBattleInView(page: Page): Promise<void> {
  const faults = await page.evaluate(() => {
    const covers = [...document.querySelectorAll('.toast, dialog[open]')].map((cover) =>
      cover.getBoundingClientRect(),
    );
    const hidden = [...document.querySelectorAll('.turn-bar, .turn-timer, .action-bar button')].filter(
      (part) => {
        const { top, bottom, left, right } = part.getBoundingClientRect();
        const isCovered = covers.some(
          (box) => box.top < bottom - 1 && box.bottom > top + 1 && box.left < right && box.right > left,
        );
        return top < 0 || bottom > innerHeight || isCovered;
      },
    );
    const small = [...document.querySelectorAll('.battle *')].filter(
      (part) =>
        !part.closest('svg') &&
        [...part.childNodes].some((node) => node instanceof Text && node.data.trim()) &&
        Number.parseFloat(getComputedStyle(part).fontSize) < 12,
    );
    return [...hidden, ...small].map((part) => part.outerHTML.slice(0, 120));
  });
  expect(faults).toEqual([]);
}

/** For a page that follows the system's theme. */
export async function expectSoundInBothThemes(page: Page): Promise<void> {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme="${colorScheme}"]`).waitFor();
    await expectSound(page);
  }
}
