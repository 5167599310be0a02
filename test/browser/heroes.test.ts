import { readFile } from 'node:fs/promises';
import { figure } from '@turnhall/shared/battle/text';
import { type Hero, SEATS } from '@turnhall/shared/games/heroes/cast';
import { numbersOf } from '@turnhall/shared/games/heroes/numbers';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { accepted, register, Visitor } from '../support/visitor.ts';
import { arriveByKeys, playToTheEnd, playTwoByKeys, tabTo } from './battle-keys.ts';
import { expectBattleInView, expectSound } from './soundness.ts';
import { fakeSpeech, spoken, spokenTexts } from './speech.ts';
import { describeInBrowser, type Hall, HEARING, notesPlayed, PHONE, SMALL_PHONE } from './support.ts';
import { chooseOptions, joinTeam, openTeamRoom, startWar } from './team-lobby.ts';

const ON_ITS_SIDE = { width: 740, height: 360 };
/** Five pages follow some fifty attacks, which a busy machine is slow to paint. */
const LONG = { timeout: 300_000 };
const CAST: Record<string, Hero> = { a1: 'thor', a2: 'captain', b1: 'ironman', b2: 'hulk' };
const NAMES = { a1: 'Thor', a2: 'Captain America', b1: 'Iron Man', b2: 'Hulk' };

const card = (page: Page, seat: string) => page.locator(`.unit-card[data-seat="${seat}"]`);
const action = (page: Page, id: string) => page.locator(`.action-bar [data-action="${id}"]:enabled`);
const log = (page: Page) => page.getByRole('region', { name: 'Log' });
const everyHp = (page: Page) => page.locator('.unit-card .hp-figure').allTextContents();
const pick = (page: Page, hero: Hero) =>
  page.locator(`[data-hero="${hero}"][aria-disabled="false"]`).press('Enter');

async function download(page: Page, format: RegExp): Promise<string> {
  await page.locator('.ending').getByRole('button', { name: /^Save/ }).click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: format }).click(),
  ]);
  await page.keyboard.press('Escape');
  return readFile(await file.path(), 'utf8');
}

/** Two programs, one a team, whose seats a page can take over. */
async function stageFight(hall: Hall, options: { rules: string; turnSeconds?: number }) {
  const { url } = hall.server;
  const enlist = async (name: string) => new Visitor(url, await register(url, name)).connected();
  const sides = { a: await enlist('Ada'), b: await enlist('Bo') };
  onTestFinished(() => {
    for (const side of Object.values(sides)) side.close();
  });
  const room = await sides.a.create('heroes', { turnSeconds: 0, ...options });
  for (const [team, side] of Object.entries(sides)) {
    await side.join(room);
    await side.must(room, { type: 'team', team });
  }

  const fight = {
    state: () => sides.a.state(room),
    start: () => sides.a.must(room, { type: 'start' }),
    /** Picks the cast, and then attacks as told, until the state passes `isWanted`. */
    async playUntil(isWanted: (state) => unknown, attackOf = (_seat: string) => ({})) {
      for (let state = await fight.state(); !isWanted(state); state = await fight.state()) {
        const [seat] = state.toAct;
        const deed =
          state.view.round === 0 ? { type: 'pick', hero: CAST[seat] } : { type: 'attack', ...attackOf(seat) };
        accepted(await sides[state.seats[seat].team].act(room, seat, deed));
      }
    },
    async open(team: keyof typeof sides, options?: BrowserContextOptions) {
      const page = await hall.newVisitor(options);
      const identity = JSON.stringify(sides[team].identity);
      await page.addInitScript((text) => localStorage.setItem('turnhall.identity', text), identity);
      await fakeSpeech(page);
      await page.goto(`/r/${room}`);
      await page.locator('.team-lobby, .battle').waitFor();
      return page;
    },
  };
  return fight;
}

const isTurnOf =
  (seat: string) =>
  ({ view, toAct }) =>
    view.round > 0 && toAct[0] === seat;

describeInBrowser('the hero battle', (hall) => {
  test('takes four players and a spectator to the end, spoken and saved', LONG, async () => {
    const host = await hall().newVisitor(HEARING);
    const url = await openTeamRoom(host, 'Hero battle');
    await chooseOptions(host, 'Original', 'No timer');
    const spectator = await hall().newVisitor();
    await fakeSpeech(spectator);
    await spectator.goto(url);
    const players = [host, ...(await Promise.all(SEATS.slice(1).map(() => hall().visit(url, PHONE))))];
    for (const [index, page] of players.entries()) await joinTeam(page, index < 2 ? 'Team A' : 'Team B');
    // Speech needs a gesture first.
    await spectator.getByRole('heading', { name: 'Pick a side' }).click();
    await startWar(host);
    await spectator.getByRole('region', { name: 'The draft' }).waitFor();

    for (const [index, seat] of SEATS.entries()) {
      await pick(players[index], CAST[seat]);
      await expect
        .poll(async () => (await spokenTexts(spectator)).join(' '))
        .toContain(`${NAMES[seat]} steps up!`);
    }
    await Promise.all(players.map(playToTheEnd));
    const verdict = await spectator.getByRole('heading', { name: /^Team [AB] wins$/ }).innerText();
    expect(await spectator.getByRole('img', { name: 'HP from start to end' }).count()).toBe(1);
    expect(await notesPlayed(host)).toBeGreaterThan(10);

    const record = JSON.parse(await download(host, /json/i));
    const events = record.steps.flatMap((step) => step.events);
    const attacks = events.filter(({ type }) => type === 'attack');
    const hp = SEATS.map((seat) => record.view.units[seat].hp);
    expect(verdict).toBe(`Team ${record.outcome.winner.toUpperCase()} wins`);
    for (const page of [...players, spectator]) {
      await expect.poll(() => everyHp(page)).toEqual(hp.map((left) => (left > 0 ? figure(left) : 'Out')));
    }

    const logged = await log(spectator)
      .locator('[data-type="attack"]')
      .evaluateAll((lines) => lines.map((line) => [...line.childNodes].map((part) => part.textContent)));
    expect(logged).toHaveLength(attacks.length);
    const text = await download(host, /text/i);
    const saved = [...text.matchAll(/^(.+)\r\n {4}HP: (.+)\r$/gm)].map(([, sentence, left]) => [
      sentence,
      left,
    ]);
    expect(saved).toEqual(
      logged.map(([sentence, left]) => [sentence, left.replaceAll('\u00a0', ' ').replaceAll('·', '|')]),
    );
    expect(text).toContain(verdict);

    await expect.poll(async () => (await spokenTexts(spectator)).at(-1)).toContain(verdict);
    const lines = await spoken(spectator);
    const speech = lines.map((line) => line.text).join(' ');
    expect(new Set(lines.map(({ lang }) => lang))).toEqual(new Set(['en-GB']));
    expect(speech).toMatch(
      new RegExp(`Hulk slugs (Thor|Captain America) for ${numbersOf({ rules: 'original' }).power.hulk}!`),
    );
    for (const { seat } of events.filter(({ type }) => type === 'out'))
      expect(speech).toContain(`${NAMES[seat]} is down!`);
  });

  test('is played from the home page to a rematch by keys alone, with two heroes each', async () => {
    const [host, rival] = [await hall().newVisitor(), await hall().newVisitor()];
    await arriveByKeys('Hero battle', [host, 'Team A'], [rival, 'Team B']);
    await playTwoByKeys(host, rival);
    for (const page of [host, rival]) {
      expect(await page.getByRole('button', { name: 'played by you' }).count()).toBe(2);
    }
    await tabTo(host, 'Rematch', 'Enter');
    await host.getByRole('heading', { name: 'The teams are gathering' }).waitFor();
  });

  test('counts down to a special, shows its damage, sends it once, and replays nothing after a reload', async () => {
    const fight = await stageFight(hall(), { rules: 'original' });
    const atThor = (seat: string) => (seat.startsWith('b') ? { target: 'a1' } : {});
    await fight.start();
    await fight.playUntil(isTurnOf('a1'));
    const page = await fight.open('a');
    await page.getByRole('button', { name: /Thor’s weapons.*500 HP to unlock/ }).click();
    expect(await page.getByRole('dialog', { name: 'Thor' }).textContent()).toContain('Mjölnir5 uses left');
    await page.keyboard.press('Escape');
    await action(page, 'mjolnir').press('Enter');
    await page.locator('.toast', { hasText: '500 HP to go' }).waitFor();

    await Promise.all([
      page.locator('.comic-banner', { hasText: 'Mjölnir unlocked!' }).waitFor(),
      fight.playUntil(({ view }) => view.units.a1.hp <= 500, atThor),
    ]);
    await fight.playUntil(isTurnOf('a1'), atThor);
    const { turn } = await fight.state();
    await page.locator(`.turn-bar[data-turn="${turn}"]`).waitFor();
    await action(page, 'mjolnir').click();
    await page.getByRole('button', { name: 'Attack Hulk: 98 damage' }).evaluate((target: HTMLElement) => {
      target.click();
      target.click();
    });
    const sentence = 'Thor throws Mjölnir at Hulk for 98.';
    await log(page).getByText(sentence).waitFor();
    expect((await fight.state()).turn).toBe(turn + 1);
    expect(await page.locator('.toast').filter({ hasNotText: 'HP to go' }).count()).toBe(0);

    await page.reload();
    await log(page).getByText(sentence).waitFor();
    expect(await page.locator('.arena-marks > *').count()).toBe(0);
    expect(await spokenTexts(page)).toEqual([]);
  });

  test('keeps a cover secret, warns of it, and lets it take the hit of a named weapon', async () => {
    const fight = await stageFight(hall(), { rules: 'balanced' });
    await fight.start();
    // Whichever team starts, Iron Man then acts after Captain America and before that stance lapses.
    await fight.playUntil(isTurnOf('a2'), () => ({ weapon: 'fist' }));
    const [ada, bo] = [await fight.open('a'), await fight.open('b')];
    await action(ada, 'guard').click();
    await action(ada, 'cover').click();
    await ada.getByRole('button', { name: /Inspect Captain America.*secret stance: Cover/ }).waitFor();
    await bo.getByRole('button', { name: /Inspect Captain America.*in a secret stance/ }).waitFor();
    expect(await log(bo).textContent()).not.toContain('chose');
    expect((await spokenTexts(ada)).join()).not.toContain('Cover');

    await fight.playUntil(isTurnOf('b1'), (seat) => ({
      weapon: 'fist',
      target: seat === 'b2' ? 'a2' : 'b1',
    }));
    const before = (await fight.state()).view.units;
    await action(bo, 'gun').click();
    const promise = await card(bo, 'a1').getAttribute('aria-label');
    const [, least, most] = /If Captain America covers, they take (\d+)–(\d+)/.exec(promise) ?? [];
    // The belt under a target is part of that target.
    const belt = await bo.locator('.standing-hero:has([data-seat="a1"]) .hero-belt').boundingBox();
    await bo.mouse.click(belt.x + belt.width / 2, belt.y + belt.height - 6);
    await log(ada)
      .getByText(/Iron Man shoots Captain America with the gun.*took it for Thor/)
      .waitFor();

    const after = (await fight.state()).view.units;
    expect(after.a1.hp).toBe(before.a1.hp);
    expect(before.a2.hp - after.a2.hp).toBeGreaterThanOrEqual(Number(least));
    expect(before.a2.hp - after.a2.hp).toBeLessThanOrEqual(Number(most));
    expect(after.b1.weapons.gun ?? 0).toBe(before.b1.weapons.gun - 1);
  });

  test.each(['en-GB', 'ko-KR'])(
    'keeps the turn, its timer and the actions in view on the smallest phone, in %s',
    async (locale) => {
      const fight = await stageFight(hall(), { rules: 'balanced', turnSeconds: 600 });
      await fight.start();
      await fight.playUntil(({ toAct }) => toAct[0] === 'a2');
      const page = await fight.open('a', { ...SMALL_PHONE, locale });
      await expectBattleInView(page);
      expect(await page.locator('[data-offer] .hero-card-team-up').count()).toBe(2);
      const isCut = (cards) => cards.filter((card) => card.scrollHeight > card.clientHeight + 1).length;
      expect(await page.locator('.hero-card').evaluateAll(isCut)).toBe(0);

      await fight.playUntil(isTurnOf('a1'));
      await action(page, 'mjolnir').press('Enter');
      await page.locator('.toast').waitFor();
      await page.locator('.hero-belt').first().click();
      await page.getByRole('dialog').waitFor();
      await expectBattleInView(page);
      await action(page, 'guard').click();
      await action(page, 'focus').waitFor();
      await expectBattleInView(page);
      expect(await page.getByRole('switch').count()).toBe(1);
    },
  );

  test.each([
    ['light', 'en-GB'],
    ['dark', 'ko-KR'],
  ] as const)(
    'passes axe and fits a phone either way up in the %s theme, in %s',
    async (colorScheme, locale) => {
      const fight = await stageFight(hall(), { rules: 'balanced', turnSeconds: 600 });
      const page = await fight.open('a', { ...PHONE, colorScheme, locale });
      async function check(shown: string) {
        await page.locator(shown).first().waitFor();
        await page.locator('.arena-marks > *').first().waitFor({ state: 'detached' });
        await expectSound(page);
        const bottom = await page.evaluate(
          () => document.querySelector('.battle-stage')?.getBoundingClientRect().bottom ?? 0,
        );
        expect(bottom).toBeLessThanOrEqual(page.viewportSize()?.height ?? 0);
      }

      await check('.heroes-cast');
      await fight.start();
      await fight.playUntil(({ toAct }) => toAct[0] === 'a2');
      await check('.hero-card[data-hero="hulk"][data-team]');
      await fight.playUntil(isTurnOf('a1'));
      await check('.action-bar');
      await action(page, 'fist').click();
      await check('.unit-prospect');
      await page.setViewportSize(ON_ITS_SIDE);
      await check('.unit-prospect');
      await page.locator('.hero-belt').first().click();
      await check('.armoury');
      await page.keyboard.press('Escape');
      await fight.playUntil(({ status }) => status === 'ended');
      await check('.ending');
    },
  );
});
