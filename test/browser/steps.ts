// What a visitor does on the page. It needs no test runner, so benchmarks use it too.
import type { Page } from 'playwright-core';

export interface Table {
  white: Page;
  black: Page;
  /** The invitation. */
  url: string;
}

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const identityOf = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('turnhall.identity') ?? '{}'));
export const nameOf = async (page: Page): Promise<string> => (await identityOf(page)).player.name;
export const square = (page: Page, name: string) => page.locator(`[data-square="${name}"]`);

/** Makes a chess room as White, and returns its address. */
export async function openTable(page: Page, fen?: string): Promise<string> {
  await page.goto('/');
  await button(page, 'New game: Chess').click();
  await page.getByRole('radio', { name: 'White' }).check();
  if (fen) {
    await page.getByText('Start from another position').click();
    await page.getByLabel('Position (FEN)').fill(fen);
  }
  await button(page, 'Open the table').click();
  await page.getByRole('heading', { name: 'Waiting for an opponent' }).waitFor();
  return page.url();
}

export async function clickMove(page: Page, uci: string): Promise<void> {
  await square(page, uci.slice(0, 2)).click();
  await square(page, uci.slice(2, 4)).click();
}

export async function dragMove(page: Page, uci: string): Promise<void> {
  await square(page, uci.slice(0, 2)).hover();
  await page.mouse.down();
  await square(page, uci.slice(2, 4)).hover();
  await page.mouse.up();
}

/** Plays moves in turn by pointer, from White's. */
export async function playOut({ white, black }: Table, moves: string): Promise<void> {
  for (const [index, uci] of moves.split(' ').entries()) {
    const [mover, other] = index % 2 === 0 ? [white, black] : [black, white];
    await clickMove(mover, uci);
    await other.locator(`[data-square="${uci.slice(2, 4)}"][data-last]`).waitFor();
  }
}

/** Brings two blank pages to a game that has just begun. */
export async function startGame(white: Page, black: Page, fen?: string): Promise<Table> {
  const url = await openTable(white, fen);
  await black.goto(url);
  await button(black, 'Play as Black').click();
  await Promise.all([white, black].map((page) => page.getByRole('grid').waitFor()));
  return { white, black, url };
}

/** Presses a button that asks first, and says yes. */
export async function confirm(page: Page, name: string, answer = name): Promise<void> {
  await button(page, name).click();
  await page.getByRole('dialog').getByRole('button', { name: answer, exact: true }).click();
}
