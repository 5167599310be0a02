import type { Page } from 'playwright-core';
import { button } from './support.ts';

/** Opens a room of the game with this title, and returns its address. Its host has no seat yet. */
export async function openTeamRoom(page: Page, title: string): Promise<string> {
  await page.goto('/');
  await button(page, `New game: ${title}`).click();
  await button(page, 'Open the table').click();
  await page.getByRole('heading', { name: 'Pick a side' }).waitFor();
  return page.url();
}

/** Joins a team, or switches to it. `teamName` is as the page shows it, or a part of that. */
export async function joinTeam(page: Page, teamName: string): Promise<void> {
  const column = page.getByRole('region', { name: teamName });
  await column.getByRole('button', { name: /^(Join|Switch to) / }).click();
  await column.getByRole('button', { name: 'Stand up and watch' }).waitFor();
}

/** The host starts. A team with nobody in it goes to bots. */
export async function startWar(page: Page): Promise<void> {
  await button(page, 'Start the game').click();
  await page.locator('.team-lobby').waitFor({ state: 'detached' });
}

/** The host changes options, by the names of their radio buttons. */
export async function chooseOptions(page: Page, ...names: string[]): Promise<void> {
  await button(page, 'Options').click();
  for (const name of names) await page.getByRole('radio', { name }).check();
  await button(page, 'Save the options').click();
}
