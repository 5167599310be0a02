// A battle as someone with only a keyboard plays it: real key presses, and no script ever moves the focus.
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

const MOST_TABS = 80;

export const focusedName = (page: Page): Promise<string> =>
  page.evaluate(() => {
    const element = document.activeElement;
    if (!element || element === document.body) return '';
    return element.getAttribute('aria-label') ?? element.textContent?.trim() ?? '';
  });

/** Presses Tab until the focus is on the button or link whose name starts so, and then `key`, if given. */
export async function tabTo(page: Page, name: string, key?: string): Promise<void> {
  await page.getByRole('button', { name }).or(page.getByRole('link', { name })).first().waitFor();
  for (let tabs = 0; !(await focusedName(page)).startsWith(name); tabs++) {
    if (tabs === MOST_TABS) throw new Error(`Tab never reaches "${name}".`);
    await page.keyboard.press('Tab');
  }
  if (key) await page.keyboard.press(key);
}

/** Notes what a screen reader would hear, and counts the frames of a battle in which the focus is nowhere. */
function witness(): void {
  const notes = { heard: [] as string[], framesLost: 0 };
  Object.assign(window, { notes });
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (!(target instanceof Element) || !target.matches('.announcements')) continue;
      for (const line of addedNodes) notes.heard.push(line.textContent ?? '');
    }
  }).observe(document, { childList: true, subtree: true });
  const look = () => {
    if (document.querySelector('.battle') && document.activeElement === document.body) notes.framesLost++;
    requestAnimationFrame(look);
  };
  look();
}

type Side = [page: Page, team: string];

/** From the home page, and from the invitation, into a battle that has just begun. */
export async function arriveByKeys(title: string, hostSide: Side, rivalSide: Side): Promise<void> {
  const [[host], [rival]] = [hostSide, rivalSide];
  for (const page of [host, rival]) await page.addInitScript(witness);
  await host.goto('/');
  await tabTo(host, `New game: ${title}`, 'Enter');
  await tabTo(host, 'Open the table', 'Enter');
  await host.locator('.team-lobby h1:focus').waitFor();
  await rival.goto(host.url());
  for (const [page, team] of [hostSide, rivalSide]) {
    await tabTo(page, `Join ${team}`, 'Enter');
    await page.getByRole('button', { name: 'Stand up and watch' }).waitFor();
  }
  await tabTo(host, 'Start the game', 'Enter');
}

/** Takes whatever choice the page has brought the focus to, until it rests on the result. */
export async function playToTheEnd(page: Page): Promise<void> {
  // The page does the watching, since a locator's slow retries would add up over a hundred turns.
  const nextStep = () => {
    const focused = document.activeElement;
    if (focused?.matches('.battle-ending')) return 'over';
    return focused?.matches('[data-action]:enabled, [data-target], [data-offer]') && 'choose';
  };
  for (;;) {
    const step = await (
      await page.waitForFunction(nextStep, undefined, { polling: 20, timeout: 0 })
    ).jsonValue();
    if (step === 'over') return;
    await page.keyboard.press('Enter');
  }
}

/** Plays out what `arriveByKeys` began. Neither player may lose the focus, or miss an action or a turn. */
export async function playTwoByKeys(...pages: [Page, Page]): Promise<void> {
  await Promise.all(pages.map(playToTheEnd));
  for (const page of pages) {
    const { heard, framesLost } = await page.evaluate(() => window.notes);
    expect(framesLost).toBe(0);
    const attacks = await page
      .locator('.battle-log [data-type="attack"]')
      .evaluateAll((lines) => lines.map((line) => line.firstChild?.textContent ?? ''));
    expect(attacks.length).toBeGreaterThan(0);
    expect(attacks.filter((attack) => !heard.some((line) => line.includes(attack)))).toEqual([]);
    expect(heard).toContainEqual(expect.stringMatching(/^Your turn: /));
    expect(heard).toContainEqual(expect.stringMatching(/ to act \(/));
  }
}
