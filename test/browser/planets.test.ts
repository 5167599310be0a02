import { BODIES, RINGS } from '@turnhall/shared/games/planets/cast';
import { numbersOf } from '@turnhall/shared/games/planets/numbers';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { accepted, register, Visitor } from '../support/visitor.ts';
import { arriveByKeys, focusedName, playToTheEnd, playTwoByKeys, tabTo } from './battle-keys.ts';
import { expectBattleInView, expectSound } from './soundness.ts';
import {
  button,
  describeInBrowser,
  type Hall,
  HEARING,
  MOVING,
  notesPlayed,
  PHONE,
  SMALL_PHONE,
} from './support.ts';
import { joinTeam, openTeamRoom, startWar } from './team-lobby.ts';

const ON_ITS_SIDE = { width: 740, height: 360 };

const card = (page: Page, body: string) => page.locator(`.unit-card[data-seat="${body}"]`);
const action = (page: Page, id: string) => page.locator(`.action-bar [data-action="${id}"]:enabled`);
const hpOf = (page: Page, body: string) => card(page, body).locator('.hp-figure').textContent();
const everyHp = (page: Page) => Promise.all(BODIES.map((body) => hpOf(page, body)));

/** Starts to watch for something that shows only for a moment, and returns a way to await its text. */
async function watchFor(page: Page, selector: string): Promise<() => Promise<string | null>> {
  const watch = await page.evaluateHandle(
    (wanted) => ({
      text: new Promise<string | null>((resolve) => {
        new MutationObserver(() => {
          const element = document.querySelector(wanted);
          if (element) resolve(element.textContent);
        }).observe(document.body, { childList: true, subtree: true });
      }),
    }),
    selector,
  );
  return () => watch.evaluate(({ text }) => text);
}

/** Two programs at war, one a team, whose seats a page can take over. */
async function stageWar(hall: Hall) {
  const { url } = hall.server;
  const enlist = async (name: string) => new Visitor(url, await register(url, name)).connected();
  const sides = { terrestrial: await enlist('Rocky'), jovian: await enlist('Gassy') };
  const host = sides.terrestrial;
  onTestFinished(() => {
    for (const side of Object.values(sides)) side.close();
  });

  const war = {
    room: '',
    state: () => host.state(war.room),
    hasSeenSun: () => host.rooms[war.room].events.some(({ type }) => type === 'sun'),
    async begin(options: object = {}) {
      war.room = await host.create('planets', { rules: 'original', turnSeconds: 0, ...options });
      for (const [team, side] of Object.entries(sides)) {
        await side.join(war.room);
        await side.must(war.room, { type: 'team', team });
      }
      await host.must(war.room, { type: 'start' });
    },
    async act(seat: string, deed: object) {
      const { seats } = await war.state();
      accepted(await sides[seats[seat].team].act(war.room, seat, deed));
    },
    /** Plays at random, through as many wars as it takes, until the state passes `isWanted`. */
    async playUntil(isWanted: (state) => unknown) {
      for (let state = await war.state(); !isWanted(state); state = await war.state()) {
        if (state.status === 'ended') await war.begin();
        else await war.act(state.toAct[0], { type: state.view.truce ? 'charge' : 'attack' });
      }
    },
    async open(team: keyof typeof sides, options?: BrowserContextOptions) {
      const page = await hall.visitAs(sides[team].identity, `/r/${war.room}`, options);
      await card(page, 'earth').waitFor();
      return page;
    },
  };
  return war;
}

const isTurnOf = (body: string) => (state) => !state.view.truce && state.toAct[0] === body;
const isFullTruce = ({ view, toAct }) => view.truce && ['earth', 'mars'].every((id) => toAct.includes(id));

describeInBrowser('the planet war', (hall) => {
  test('takes three players and a spectator from the lobby to the end', async () => {
    const host = await hall().newVisitor(HEARING);
    const url = await openTeamRoom(host, 'Planet war');
    const [mate, rival, spectator] = await Promise.all([
      hall().visit(url),
      hall().visit(url, PHONE),
      hall().visit(url),
    ]);
    await joinTeam(host, 'Terrestrial');
    await joinTeam(mate, 'Terrestrial');
    await joinTeam(rival, 'Jovian');
    await startWar(host);
    await spectator.getByText('You are watching.').waitFor();

    await Promise.all([host, mate, rival].map(playToTheEnd));
    await spectator.getByRole('heading', { name: /^Team \w+ wins$/ }).waitFor();
    const tables = [host, mate, rival, spectator].map((page) => page.getByRole('table').textContent());
    expect(new Set(await Promise.all(tables)).size).toBe(1);
    expect(await spectator.getByRole('img', { name: 'HP from start to end' }).count()).toBe(2);
    expect(await notesPlayed(host)).toBeGreaterThan(10);
  });

  test('is played from the home page to a rematch by keys alone, with five bodies each', async () => {
    const [host, rival] = [await hall().newVisitor(), await hall().newVisitor()];
    await arriveByKeys('Planet war', [host, 'Team Terrestrial'], [rival, 'Team Jovian']);
    for (const page of [host, rival]) {
      await expect.poll(() => page.getByRole('button', { name: 'played by you' }).count()).toBe(5);
    }
    await playTwoByKeys(host, rival);
    await tabTo(host, 'Rematch', 'Enter');
    await tabTo(rival, 'Go to the rematch', 'Enter');
    for (const page of [host, rival]) await page.locator('.team-lobby h1:focus').waitFor();
  });

  test('lets the keys aim and explore, and leaves a reader where they are', async () => {
    const war = await stageWar(hall());
    await war.begin({ visitors: false });
    await war.playUntil(isTurnOf('jupiter'));
    const page = await war.open('jovian');
    async function press(key: string, name: RegExp) {
      await page.keyboard.press(key);
      await expect.poll(() => focusedName(page)).toMatch(name);
    }
    await press('ArrowRight', /^Attack/);
    await press('Enter', /^Attack Mercury/);
    await press('ArrowLeft', /^Attack Mars/);
    await press('Escape', /^Attack/);
    await press('Enter', /^Attack Mercury/);
    await press('Enter', /^Controls$/);

    await tabTo(page, 'Inspect Moon');
    await press('ArrowRight', /^Inspect Jupiter\. [\d,]+ of 40,000 HP\. Team Jovian\. played by you$/);
    await war.playUntil(isTurnOf('saturn'));
    await page.locator('.announcements').getByText('Your turn: Saturn').waitFor();
    expect(await focusedName(page)).toMatch(/^Inspect Jupiter/);
    await press('Enter', /^Jupiter$/);
    await press('Escape', /^Inspect Jupiter/);
    await press('Escape', /^Attack/);
  });

  test('shows the damage on each target, deals it once, and does not replay it after a reload', async () => {
    const war = await stageWar(hall());
    await war.begin({ visitors: false });
    await war.playUntil(isTurnOf('jupiter'));
    const page = await war.open('jovian', MOVING);
    const { view, turn } = await war.state();
    const damage = numbersOf({ rules: 'original' }).power.jupiter;
    const shown = damage.toLocaleString('en');

    await action(page, 'attack').click();
    expect(await page.locator('.unit-prospect').allTextContents()).toEqual(Array(4).fill(`−${shown}`));
    await page.keyboard.press('Escape');
    await page.keyboard.press('Enter');
    const floated = await watchFor(page, '.scene-number');
    await page
      .getByRole('button', { name: `Attack Venus: ${shown} damage` })
      .evaluate((target: HTMLElement) => {
        target.click();
        target.click();
      });

    const sentence = `Jupiter hits Venus for ${shown}.`;
    expect(await floated()).toBe(`−${shown}`);
    await page.locator('.announcements').getByText(sentence).waitFor();
    await expect.poll(() => hpOf(page, 'venus')).toBe((view.units.venus.hp - damage).toLocaleString('en'));
    expect((await war.state()).turn).toBe(turn + 1);
    expect(await page.locator('.toast').count()).toBe(0);

    const hp = await everyHp(page);
    await page.reload();
    await page.getByRole('region', { name: 'Log' }).getByText(sentence).waitFor();
    expect(await everyHp(page)).toEqual(hp);
    expect(await page.locator('.scene-number, .announcements p').count()).toBe(0);
  });

  test('offers a special once its weapon is equipped, and then shows its cooldown', async () => {
    const war = await stageWar(hall());
    do await war.begin({ rules: 'balanced', visitors: false });
    while ((await war.state()).view.units.jupiter.equipped);
    await war.playUntil(isTurnOf('jupiter'));
    const page = await war.open('jovian');
    expect(await action(page, 'special').count()).toBe(0);
    await action(page, 'equip').click();
    await page.getByRole('button', { name: /Inspect Jupiter.*special ready/ }).waitFor();

    await war.playUntil(isTurnOf('jupiter'));
    await action(page, 'special').click();
    expect(await page.locator('.unit-prospect').count()).toBe(4);
    await button(page, 'Unleash').click();
    await page.getByRole('button', { name: /Inspect Jupiter.*special in \d/ }).waitFor();
  });

  test('keeps a guard’s ward from the other team, warns them, and springs it', async () => {
    const war = await stageWar(hall());
    await war.begin({ rules: 'balanced', visitors: false });
    await war.playUntil(isTurnOf('mercury'));
    const [rocky, gassy] = [await war.open('terrestrial'), await war.open('jovian')];
    await action(rocky, 'guard').click();
    await card(rocky, 'venus').click();
    await rocky.getByRole('button', { name: /Inspect Venus.*guarded by Mercury/ }).waitFor();
    await gassy.getByRole('button', { name: /Inspect Mercury.*guarding someone in secret/ }).waitFor();
    expect(await gassy.locator('.battle').innerHTML()).not.toMatch(/guard(s|ing) Venus|guarded by/);

    await action(gassy, 'attack').click();
    const warning = await gassy.locator('.action-bar > p').innerText();
    const [least, most] = /If Mercury guards it, you deal nothing and take (.+)–(.+)\./
      .exec(warning)
      .slice(1);
    const { view, toAct } = await war.state();
    await card(gassy, 'venus').click();
    await gassy.getByRole('region', { name: 'Log' }).getByText('but Mercury was on guard there!').waitFor();
    const { units } = (await war.state()).view;
    const taken = view.units[toAct[0]].hp - units[toAct[0]].hp;
    expect(units.venus.hp).toBe(view.units.venus.hp);
    expect(taken).toBeGreaterThanOrEqual(Number(least.replace(',', '')));
    expect(taken).toBeLessThanOrEqual(Number(most.replace(',', '')));
  });

  test('gives a planet that is out its turns as debris', async () => {
    const war = await stageWar(hall());
    await war.begin({ rules: 'balanced', visitors: false });
    await war.playUntil(({ view, toAct }) => view.units[toAct[0]]?.hp === 0);
    const { seats, toAct } = await war.state();
    const page = await war.open(seats[toAct[0]].team);
    expect(await hpOf(page, toAct[0])).toBe('Debris');
    await page.getByRole('note').getByText('Out, but not done').waitFor();
    await action(page, 'cheer').click();
    await page.locator('[data-target]').first().click();
    await page
      .getByRole('region', { name: 'Log' })
      .getByText(/ cheers \w+ on/)
      .waitFor();
  });

  test.each(['en-GB', 'ko-KR'])(
    'keeps the turn, its timer and the actions in view on the smallest phone, in %s',
    async (locale) => {
      const war = await stageWar(hall());
      await war.begin({ rules: 'balanced', turnSeconds: 600 });
      const { first } = (await war.state()).view;
      const page = await war.open(first, { ...SMALL_PHONE, locale });
      await expectBattleInView(page);
      await page.locator('.solar-sky').click();
      await page.locator('.toast').waitFor();
      await page.locator('.solar-inspect').click();
      await page.getByRole('dialog').waitFor();
      await expectBattleInView(page);

      await action(page, 'attack').click();
      await page.getByRole('dialog').waitFor({ state: 'detached' });
      await expectBattleInView(page);
      const clashes = await page.evaluate(() => {
        const boxes = (selector) =>
          [...document.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
        const others = boxes('.unit-prospect, [data-target] .unit-art');
        const touch = (a, b) =>
          a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
        return boxes('.unit-prospect').map((box) => others.filter((other) => touch(box, other)).length - 1);
      });
      expect(clashes).toEqual([0, 0, 0, 0]);

      await war.playUntil(({ view }) => view.truce);
      await page.locator('.truce').waitFor();
      await expectBattleInView(page);
      expect(
        await page
          .locator('.truce-planet b')
          .evaluateAll((names) => names.filter((name) => name.scrollWidth > name.clientWidth).length),
      ).toBe(0);
    },
  );

  test('tells its story on during a player’s own turn', async () => {
    const war = await stageWar(hall());
    await war.begin({ rules: 'balanced' });
    const page = await war.open((await war.state()).view.first);
    await page.getByRole('region', { name: 'How the war began' }).getByText('This means war.').waitFor();
  });

  test('lets anyone inspect any body, and the visitors', async () => {
    const war = await stageWar(hall());
    await war.begin();
    const page = await hall().visit(`/r/${war.room}`, MOVING);
    await card(page, 'saturn').click();
    const saturn = await page.getByRole('dialog', { name: 'Saturn' }).textContent();
    for (const fact of [
      '30,000 of 30,000 HP',
      '4,000 (+500 once equipped)',
      'ring whip',
      'played by Gassy',
    ]) {
      expect(saturn).toContain(fact);
    }
    await button(page, 'S5 0014-81').click();
    expect(await page.getByRole('dialog').textContent()).toContain('2,147,483,647');
    await page.keyboard.press('Escape');
    await button(page, 'Inspect Sun').click();
    expect(await page.getByRole('dialog').textContent()).toContain('Dyson sphere');
  });

  test('gives the scene to the Sun when it visits', async () => {
    const war = await stageWar(hall());
    const page = await hall().newVisitor();
    let shown;
    do {
      await war.begin();
      await page.goto(`/r/${war.room}`);
      await card(page, 'earth').waitFor();
      shown = await watchFor(page, '.visit:not([data-visit="escaped"])');
      await war.playUntil(({ status }) => status === 'ended' || war.hasSeenSun());
    } while (!war.hasSeenSun());
    expect(await shown()).toMatch(/The Sun (sides with|looks in)/);
  });

  test('keeps a truce’s choices from the other team until all are revealed', async () => {
    const war = await stageWar(hall());
    await war.begin();
    await war.playUntil(isFullTruce);
    const rocky = await war.open('terrestrial');
    const gassy = await war.open('jovian');
    const earth = (page: Page) => page.locator('[data-planet="earth"] .truce-state').textContent();

    await tabTo(rocky, 'Earth: Hoard', 'Enter');
    await expect.poll(() => focusedName(rocky)).toMatch(/^\w+: Charge$/);
    await expect.poll(() => earth(rocky)).toBe('Hoard');
    await expect.poll(() => earth(gassy)).toBe('Chosen');
    await action(rocky, 'charge').click();
    await rocky.getByText('Still choosing:').waitFor();
    const revealed = await watchFor(gassy, '.visit');
    await action(gassy, 'charge').click();
    expect(await revealed()).toMatch(/^Everyone escapes!EarthHoard/);
    await gassy.getByRole('button', { name: /Inspect Earth.*next attack doubled/ }).waitFor();
  });

  test('can be called off at first, and resigned once both teams have acted', async () => {
    const war = await stageWar(hall());
    await war.begin();
    const page = await war.open('terrestrial');
    await button(page, 'Abort').waitFor();
    await war.playUntil(({ view }) => view.place === 2);
    await button(page, 'Resign').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await page.getByRole('heading', { name: 'Team Jovian wins' }).waitFor();
  });

  test('shows a lobby that was closed before the start', async () => {
    const { url } = hall().server;
    const host = await new Visitor(url, await register(url, 'Rocky')).connected();
    onTestFinished(() => host.close());
    const room = await host.create('planets', {});
    await host.must(room, { type: 'abort' });
    const page = await hall().visit(`/r/${room}`);
    await page.getByRole('heading', { name: 'This lobby is closed' }).waitFor();
  });

  test.each([
    ['light', 'en-GB'],
    ['dark', 'ko-KR'],
  ] as const)(
    'passes axe and fits a phone either way up in the %s theme, in %s',
    async (colorScheme, locale) => {
      const war = await stageWar(hall());
      const options = { ...PHONE, colorScheme, locale };
      async function check(page: Page) {
        await expectSound(page);
        const bottom = await page
          .locator('.battle-stage')
          .evaluate((stage) => stage.getBoundingClientRect().bottom);
        expect(bottom).toBeLessThanOrEqual(page.viewportSize()?.height ?? 0);
      }

      await war.begin({ turnSeconds: 600 });
      const { view } = await war.state();
      const page = await war.open(view.first, options);
      await check(page);
      await action(page, 'attack').click();
      await check(page);
      await page.setViewportSize(ON_ITS_SIDE);
      await check(page);
      await card(page, RINGS[view.first][0]).click();
      await check(page);

      await page.context().close();
      await war.playUntil(isFullTruce);
      const later = await war.open('terrestrial', options);
      await check(later);
      await later.setViewportSize(ON_ITS_SIDE);
      await check(later);

      await later.context().close();
      await war.playUntil(({ status }) => status === 'ended');
      const last = await war.open('terrestrial', options);
      await last.locator('.ending').waitFor();
      await check(last);
    },
  );
});
