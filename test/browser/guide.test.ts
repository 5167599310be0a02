import { ruleSetOf } from '@turnhall/shared/battle/rules';
import { figure } from '@turnhall/shared/battle/text';
import * as heroes from '@turnhall/shared/games/heroes/numbers';
import * as planets from '@turnhall/shared/games/planets/numbers';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectSound } from './soundness.ts';
import { stageRivals } from './staging.ts';
import { button, clickMove, describeInBrowser, LAN_NAME, openTable, PHONE } from './support.ts';
import { chooseOptions, openTeamRoom } from './team-lobby.ts';

const LOOKS = [
  ['light', 'en-GB'],
  ['dark', 'ko-KR'],
] as const;
const GAMES = ['chess', 'planets', 'heroes'];

const hint = (page: Page) => page.locator('.first-hint');
const card = (page: Page, title: string) =>
  page.locator('.guide-card', { has: page.locator('h4', { hasText: new RegExp(`^${title}\\b`) }) });
const ruleSets = (page: Page) => page.getByRole('dialog').locator('.choice').allTextContents();
const playComputer = (page: Page, game: string) =>
  page.locator('.play-computer button').nth(GAMES.indexOf(game)).click();

/** Where each control outside the hint is, and whether the hint lies over any of it. */
const controlsOf = (page: Page) =>
  page.evaluate(() => {
    const over = document.querySelector('.first-hint')?.getBoundingClientRect();
    const controls = document.querySelectorAll(':is(button, a, input, [role="timer"]):not(.first-hint *)');
    return [...controls].map((control) => {
      const { left, top, right, bottom } = control.getBoundingClientRect();
      const isCovered =
        !!over && left < over.right && over.left < right && top < over.bottom && over.top < bottom;
      return { left, top, right, bottom, isCovered };
    });
  });

describeInBrowser(
  'how to play',
  (hall) => {
    test('is fetched only when asked for, and draws chess by each set of rules', async () => {
      const page = await hall().newVisitor({ baseURL: `http://${LAN_NAME}:${hall().server.port}` });
      const fetched: string[] = [];
      page.on('request', (request) => fetched.push(request.url()));
      const hasFetched = () => fetched.some((url) => /\/assets\/guide-[\w-]{8}\.js$/.test(url));
      await openTable(page);
      expect(hasFetched()).toBe(false);
      await button(page, 'How to play').press('Enter');
      const king = () => card(page, 'King').getByRole('img').getAttribute('aria-label');
      expect(await king()).toMatch(/From d4 it can go to c3, d3, c4, c5, d5\.$/);
      expect(hasFetched()).toBe(true);
      expect(await ruleSets(page)).toEqual(['Standard This room', 'Chess960 ', 'Capture the king ']);
      await button(page, 'Special moves').click();
      expect(await page.locator(':focus').textContent()).toBe('Special moves');
      expect(await card(page, 'Castling').getByRole('img').last().getAttribute('aria-label')).toMatch(
        /rook on f1, .*king on g1$/,
      );

      await page.getByRole('radio', { name: 'Capture the king' }).check();
      await page.getByText('This room plays by “Standard”.').waitFor();
      expect(await card(page, 'Castling').count()).toBe(0);
      expect(await king()).toContain('e3, c4, e4');
      await page.keyboard.press('Escape');
      await page.locator('button:focus', { hasText: 'How to play' }).waitFor();
    });

    test('gives the planets’ figures, by the lobby’s own rules first', async () => {
      const page = await hall().newVisitor();
      await openTeamRoom(page, 'Planet war');
      await chooseOptions(page, 'Original', '45 s');
      await page.getByText('Original rules · 45 s').first().waitFor();
      await button(page, 'How to play').click();
      await page.getByText('This room gives 45 seconds a turn.').waitFor();
      expect(await ruleSets(page)).toEqual(['Original This room', 'Balanced ']);
      for (const rules of ['original', 'balanced'] as const) {
        await page.getByRole('radio', { name: rules }).check();
        const { power, sun, blackHolePower, specials } = planets.numbersOf(ruleSetOf(rules));
        const saturn = await card(page, 'Saturn').textContent();
        expect(saturn).toContain(`HP${figure(planets.HP.saturn)}Power${figure(power.saturn)}`);
        expect(saturn?.includes('Special')).toBe('saturn' in specials);
        expect(await card(page, 'Sun').textContent()).toContain(`for ${figure(sun.power)}`);
        expect(await card(page, 'Hoard').textContent()).toContain(`${figure(blackHolePower)} damage`);
      }
    });

    test('gives the heroes’ figures inside a game, and warns that the time is running', async () => {
      const rivals = await stageRivals(hall());
      const page = await hall().newVisitor();
      await rivals.beAnn(page);
      await page.goto(`/r/${await rivals.begin('heroes', { turnSeconds: 600 })}`);
      await page.locator('.room-heading').getByRole('button', { name: 'How to play' }).click();
      await page.getByRole('status').getByText('your time is running').waitFor();
      for (const rules of ['balanced', 'original'] as const) {
        await page.getByRole('radio', { name: rules }).check();
        const { power, weapons, tactics } = heroes.numbersOf(ruleSetOf(rules));
        expect(await card(page, 'Hulk').textContent()).toContain(
          `HP${figure(heroes.HP.hulk)}Power${power.hulk}`,
        );
        expect(await card(page, 'Bow').textContent()).toContain(
          `+${weapons.bow.power + weapons.bow.ammunition}`,
        );
        expect(await card(page, 'Counter').count()).toBe(tactics ? 1 : 0);
      }
    });

    test('says so when it cannot be fetched', async () => {
      hall().excuse(/Failed to load resource/);
      const page = await hall().newVisitor();
      await openTable(page);
      await page.route('**/assets/guide-*', (route) => route.abort());
      await button(page, 'How to play').click();
      await page.locator('.toast', { hasText: 'The guide could not be fetched.' }).waitFor();
    });

    test('hints at each game’s first turn, until it is played or dismissed', async () => {
      const page = await hall().visit('/');
      await playComputer(page, 'chess');
      await hint(page).getByText('Drag a piece').waitFor();
      await clickMove(page, 'e2e4');
      await expect.poll(() => page.locator('.move-list button').count()).toBe(2);
      await page.reload();
      await page.locator('.turn-status[data-mine]').waitFor();
      expect(await hint(page).count()).toBe(0);

      await page.goto('/');
      await playComputer(page, 'heroes');
      await hint(page).getByText('Press a card').waitFor();
      await page.locator('[data-offer]').first().click();
      await page.locator('.pick-order li:last-child[aria-current]').waitFor();
      expect(await hint(page).count()).toBe(0);
      await page.locator('[data-offer]').first().click();
      await hint(page).getByText('Choose a weapon').waitFor();
      await button(page, 'Dismiss the hint').press('Enter');
      await page.locator('[data-action]:focus').waitFor();
      expect(await page.evaluate(() => localStorage.getItem('turnhall.hints'))).toBe(
        'chess heroes-draft heroes-fight',
      );
    });

    test('hints again after a turn that ran out, and never to a spectator', async () => {
      const rivals = await stageRivals(hall());
      const [page, spectator] = [await hall().newVisitor(), await hall().newVisitor()];
      await rivals.beAnn(page);
      const room = await rivals.ann.create('heroes', { rules: 'original', turnSeconds: 3 });
      await rivals.ann.join(room);
      await rivals.ann.must(room, { type: 'team', team: 'a' });
      await Promise.all([page, spectator].map((each) => each.goto(`/r/${room}`)));
      const start = button(page, 'Start the game');
      await start.waitFor();
      const isSecondPickHinted = () =>
        document.querySelector('.battle:has(.pick-order li:nth-child(2)[aria-current]) .first-hint');
      await Promise.all([page.waitForFunction(isSecondPickHinted), start.click()]);
      await spectator.locator('.battle').waitFor();
      expect(await hint(spectator).count()).toBe(0);
    });

    test.each(LOOKS.flatMap((look) => GAMES.map((game) => [game, ...look] as const)))(
      'of %s is sound on a phone, as is a hint that covers and moves nothing: %s, %s',
      async (game, colorScheme, locale) => {
        const rivals = await stageRivals(hall());
        const page = await hall().newVisitor({ ...PHONE, colorScheme, locale });
        await rivals.beAnn(page);
        const timing = game === 'chess' ? {} : { turnSeconds: 600 };
        const room = await rivals.begin(game, timing);
        if ((await rivals.ann.state(room)).view.first === 'jovian') await rivals.act(room, () => undefined);
        await page.goto(`/r/${room}`);
        await hint(page).waitFor();
        await expectSound(page);
        expect(
          await hint(page).evaluate((box) => box.firstElementChild.clientHeight <= box.clientHeight),
        ).toBe(true);

        await hint(page).getByRole('button').first().click();
        await page.locator('.guide').waitFor();
        await expectSound(page);
        await page.getByRole('dialog').getByRole('radio').last().check();
        await expectSound(page);
        expect(await page.locator('.guide').evaluate((pages) => pages.scrollWidth - pages.clientWidth)).toBe(
          0,
        );
        await page.keyboard.press('Escape');
        await page.getByRole('dialog').waitFor({ state: 'detached' });

        const before = await controlsOf(page);
        await hint(page).getByRole('button').last().click();
        await hint(page).waitFor({ state: 'detached' });
        expect(before).toEqual(await controlsOf(page));
      },
    );
  },
  { env: { BOT_PACE_MS: '0' } },
);
