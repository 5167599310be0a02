import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectSound } from './soundness.ts';
import { stageRivals } from './staging.ts';
import {
  button,
  clickMove,
  confirm,
  describeInBrowser,
  LAN_NAME,
  nameOf,
  openTable,
  PHONE,
} from './support.ts';
import { chooseOptions, joinTeam, openTeamRoom, startWar } from './team-lobby.ts';

const cards = (page: Page, name: string) => page.getByRole('button', { name }).count();
const logged = (page: Page, text: string) =>
  page.getByRole('region', { name: 'Log' }).getByText(text).first().waitFor();

describeInBrowser(
  'bots',
  (hall) => {
    test('chess and its rematch are one click each, over plain HTTP, at a level that is remembered', async () => {
      const page = await hall().visit(`http://${LAN_NAME}:${hall().server.port}/`);
      expect(await page.evaluate(() => isSecureContext)).toBe(false);
      const level = page.getByRole('combobox', { name: 'The computer’s level: Chess' });
      await level.selectOption('Easy');
      await page.reload();
      expect(await level.inputValue()).toBe('easy');
      await expectSound(page);
      await button(page, 'Play the computer: Chess').click();
      await page.locator('.player-bar[data-side="black"]').getByText('Computer (easy)').waitFor();
      await clickMove(page, 'e2e4');
      await expect.poll(() => page.locator('.move-list button').count()).toBe(2);
      expect((await (await fetch(`${hall().server.url}/api/rooms`)).json()).rooms).toEqual([]);
      await button(page, 'Resign').click();
      await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
      await button(page, 'Rematch').click();
      await page.locator('.player-bar[data-side="white"]').getByText('Computer (easy)').waitFor();
      await page.getByRole('link', { name: 'Turnhall' }).click();
      await page.getByRole('region', { name: 'Your turn' }).getByText('vs Computer (easy)').waitFor();
    });

    test('a battle and its rematch are one click each, with the dice held to their commitment', async () => {
      const page = await hall().visit(`http://${LAN_NAME}:${hall().server.port}/`);
      await page.getByRole('combobox', { name: 'Planet war' }).selectOption('Hard');
      await button(page, 'Play the computer: Planet war').click();
      await expect.poll(() => cards(page, 'played by Computer (hard)')).toBe(5);
      expect(await cards(page, 'played by you')).toBe(5);
      const first = page.url();
      await confirm(page, 'Abort');
      await button(page, 'Check the dice').click();
      await page.getByText('The dice were fair.').waitFor();
      await page.getByText('saw the commitment before the game began').waitFor();
      await page.keyboard.press('Escape');
      await button(page, 'Rematch').click();
      await button(page, 'Abort').waitFor();
      expect(page.url()).not.toBe(first);
      expect(await cards(page, 'played by Computer (hard)')).toBe(5);
      expect(await page.locator('.fairness-warning').count()).toBe(0);
    });

    test('the host of a chess table gives the other seat to a bot', async () => {
      const page = await hall().newVisitor(PHONE);
      await openTable(page);
      await expectSound(page);
      await button(page, 'Give to the computer: Black').click();
      await expectSound(page);
      await button(page, 'Normal').click();
      await page.locator('.player-bar').getByText('Computer (normal)').waitFor();
    });

    test('a latecomer withdraws, is let in without a warning, gives the seat up, and is refused', async () => {
      const host = await hall().newVisitor();
      const url = await openTeamRoom(host, 'Planet war');
      await chooseOptions(host, 'No timer');
      await joinTeam(host, 'Terrestrial');
      await button(host, 'Give to the computer: Mars').click();
      await button(host, 'Easy').click();
      await host.locator('[data-seat="mars"]').getByText('Computer (easy)').waitFor();
      // Having sat in the lobby, this browser holds an id that is rightly not in the key.
      const late = await hall().visit(url, PHONE);
      await joinTeam(late, 'Jovian');
      await button(late, 'Stand up and watch').click();
      await button(late, 'Join Team Jovian').waitFor();
      await startWar(host);
      await button(late, 'Skip the story').click();
      await button(host, 'Skip the story').click();
      const name = await nameOf(late);
      async function ask() {
        await button(late, 'Ask for a seat').click();
        await button(late, 'Ask for Mars').click();
        await host.getByText(`${name} asks for Mars`).waitFor();
      }

      await ask();
      await expectSound(host);
      await button(late, 'Withdraw').click();
      await button(host, 'Refuse').waitFor({ state: 'detached' });
      await ask();
      await button(host, 'Let them in').click();
      await logged(host, `${name} takes over Mars.`);
      await late.reload();
      await button(late, 'Your seats').click();
      expect(await late.locator('.fairness-warning').count()).toBe(0);
      await late.keyboard.press('Escape');
      await button(late, '한국어').click();
      await button(late, '내 자리 관리').click();
      await expectSound(late);
      await confirm(late, '화성 자리 내놓기', '내놓기');
      await logged(host, `${name} leaves Mars to the computer.`);
      await button(late, 'English').click();
      await ask();
      await button(host, 'Refuse').click();
      await logged(late, `would rather go on without ${name}`);
      expect(await button(late, 'Ask for a seat').count()).toBe(0);
    });
  },
  { env: { BOT_PACE_MS: '0' } },
);

describeInBrowser('a stand-in', (hall) => {
  test('is seen by all, and gives way to its player', async () => {
    const rivals = await stageRivals(hall());
    const page = await hall().newVisitor();
    await rivals.beAnn(page);
    const room = await rivals.begin('planets', { turnSeconds: 0 });
    await page.goto(`/r/${room}`);
    await button(page, 'Your seats').click();
    await button(page, 'Let the computer play until I am back').click();
    await button(page, 'I’m back').press('Enter');
    await logged(page, 'Ann is back.');
    await rivals.ben.must(room, { type: 'cover' });
    await expect.poll(() => cards(page, 'played by the computer for Ben')).toBe(5);
  });
});
