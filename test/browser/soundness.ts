import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

/** Fails if axe finds a fault in what is on show, or if the page scrolls sideways. */
export async function expectSound(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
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
