import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { openTournament } from '../support/tournament.ts';
import { playToTheEnd } from './battle-keys.ts';
import { expectSoundInBothThemes } from './soundness.ts';
import { button, confirm, describeInBrowser, PHONE, playOut, SMALL_PHONE } from './support.ts';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const region = (page, name) => page.getByRole('region', { name, exact: true });
const stateAt = async (url) => (await (await fetch(url.replace('/t/', '/api/tournaments/'))).json()).state;

describeInBrowser('a tournament', (hall) => {
  async function stageTournament(plan, ...names) {
    const setting = await openTournament(hall().server, plan, ...names);
    onTestFinished(() => {
      for (const each of [setting.organiser, ...setting.people]) each.close();
    });
    const path = `/t/${setting.tournament}`;
    const as = (visitor, options) => hall().visitAs(visitor.identity, path, options);
    return { ...setting, path, as };
  }

  /** Someone with no club makes one, and the others come by its link. Gives everyone's page by name. */
  async function gather(choose, ...guests) {
    const host = await hall().visit('/');
    await link(host, 'Run a tournament').click();
    await host.getByLabel('About how many will play?').fill(`${guests.length + 1}`);
    await choose(host);
    await host.getByLabel('The next round starts').selectOption('10 seconds after the last game');
    await host.getByLabel('Time to come to a game').selectOption('30 seconds');
    await host.getByLabel('Your name in the club').fill('Ada');
    await host.getByText(/rounds\. It will take about \d/).waitFor();
    await button(host, 'Make the tournament').dblclick();
    await host.getByRole('img', { name: 'QR code of the invitation link' }).waitFor();
    const pages = { Ada: host };
    for (const [index, name] of guests.entries()) {
      pages[name] = await hall().visit(host.url(), index % 2 ? {} : PHONE);
      await region(pages[name], 'Enter this tournament').getByRole('textbox').fill(name);
      await button(pages[name], 'Enter').click();
      await pages[name].getByText('You are in.').waitFor();
    }
    return { pages, url: host.url() };
  }

  /** The names in each game of a round, once it is paired. */
  async function pairsOf(url, round) {
    await expect.poll(async () => (await stateAt(url)).round).toBe(round);
    const { games, entrants } = await stateAt(url);
    return Object.values(games)
      .filter((game) => game.round === round)
      .map((game) => ({ ...game, names: [game.first, game.second].map((id) => entrants[id].name) }));
  }

  test('five people play a Swiss of chess from the link to the podium, and one of them never shows up', async () => {
    const { pages, url } = await gather(
      (host) => host.getByLabel('Name (optional)').fill('Spring Cup'),
      'Ben',
      'Cy',
      'Di',
      'Eve',
    );
    const { Ada: host, Di: ghost } = pages;
    await ghost.context().close();
    await button(host, 'Start the tournament').click();
    await pages.Eve.getByText('You have a bye this round').waitFor();
    for (const round of [1, 2, 3]) {
      for (const { room, names } of await pairsOf(url, round)) {
        const [white, black] = names.map((name) => pages[name]);
        for (const page of [white, black].filter((each) => each !== ghost))
          await page.waitForURL(`**/r/${room}`);
        if (names.includes('Di')) continue;
        await button(white, 'Offer draw').waitFor();
        const isWhiteWin = names[0] < names[1];
        await playOut({ white, black }, isWhiteWin ? 'e2e4 f7f6 d2d4 g7g5 d1h5' : 'f2f3 e7e5 g2g4 d8h4');
        await white.getByText(/^Back to the tournament in \d/).waitFor();
        await white.waitForURL(url);
      }
    }
    for (const page of [host, pages.Ben, pages.Cy, pages.Eve])
      await region(page, 'Final standings')
        .getByRole('listitem', { name: 'Place 1' })
        .getByText('Ada')
        .waitFor();
    await region(host, 'Standings')
      .getByRole('row', { name: /Di withdrawn/ })
      .waitFor();
    await button(host, 'Eve').click();
    await host
      .getByRole('dialog')
      .getByRole('row', { name: /^1 \(bye\) 1/ })
      .waitFor();
    await host.keyboard.press('Escape');
    const [file] = await Promise.all([
      host.waitForEvent('download'),
      link(host, 'FIDE report (TRF)').click(),
    ]);
    expect([
      file.suggestedFilename(),
      readFileSync(await file.path(), 'utf8').match(/^001 /gm).length,
    ]).toEqual(['Spring-Cup.trf', 5]);
    await link(host, 'The club').click();
    expect(await region(host, 'Tournaments').getByRole('listitem').allInnerTexts()).toEqual([
      expect.stringMatching(/^Spring Cup.*ended$/s),
    ]);
  }, 400_000);

  test('four people play a knockout of hero battles from the link to the podium, and one of them never shows up', async () => {
    async function choose(host) {
      await host.getByRole('radio', { name: 'Hero Battle' }).check();
      await host.getByRole('radio', { name: /^Knockout/ }).check();
    }
    const { pages, url } = await gather(choose, 'Ben', 'Cy', 'Di');
    await pages.Di.context().close();
    await button(pages.Ada, 'Start the tournament').click();
    await pages.Ada.getByText(/^Whoever has not come in 0:\d\d loses by forfeit/).waitFor();
    const winners = [];
    for (const round of [1, 2]) {
      const { room, names } = (await pairsOf(url, round)).find((game) => !game.names.includes('Di'));
      for (const name of names) await pages[name].waitForURL(`**/r/${room}`);
      if (round === 1) await confirm(pages[names[1]], 'Resign');
      else await Promise.all(names.map((name) => playToTheEnd(pages[name])));
      await expect
        .poll(async () => (await pairsOf(url, round)).find((game) => game.room === room).result)
        .toMatch(/1/);
      winners.push(
        names[(await pairsOf(url, round)).find((game) => game.room === room).result === '1-0' ? 0 : 1],
      );
      if (round === 1)
        await pages[names.find((name) => name !== winners[0])].getByText('You are out.').waitFor();
    }
    for (const page of [pages.Ada, pages.Ben, pages.Cy])
      await region(page, 'Final standings')
        .getByRole('listitem', { name: 'Place 1' })
        .getByText(winners[1])
        .waitFor();
    expect(await region(pages.Ada, 'Bracket').locator('[data-won] .clipped').allTextContents()).toEqual([
      'Ada',
      ...winners,
    ]);
  }, 500_000);

  test('a game whose code comes late does not take the place of the one chosen since', async () => {
    const page = await hall().visit('/new-tournament');
    const estimate = page.getByText(/It will take about \d/);
    await estimate.waitFor();
    const held = [];
    await page.route('**/assets/*.js', (route) => void held.push(route));
    await page.getByRole('radio', { name: 'Hero Battle' }).check();
    await expect.poll(() => held.length).toBeGreaterThan(0);
    await page.getByRole('radio', { name: 'Chess', exact: true }).check();
    await estimate.waitFor();
    await page.unrouteAll();
    for (const route of held) await page.evaluate(`import('${route.request().url()}').then(() => {})`);
    await button(page, 'Make the tournament').click();
    await page.getByRole('img', { name: 'QR code of the invitation link' }).waitFor();
  });

  test('in an arena the next game waits until the last has been seen, and a player can stay, or stop after a game', async () => {
    const { people, order, as, games, state } = await stageTournament({ format: 'arena' }, 'Ada', 'Ben');
    const [ada, ben] = [await as(people[0]), await as(people[1], PHONE)];
    await ben.getByText('You are in.').waitFor();
    await order({ type: 'start' });
    await confirm(ben, 'Resign');
    await expect.poll(games).toHaveLength(2);
    await ada.getByText(/^Back to the tournament in \d/).waitFor();
    const { room } = (await games())[1];
    for (const page of [ada, ben]) await page.waitForURL(`**/r/${room}`);
    await button(ada, 'Make this my last game').click();
    await ada.getByText('You will not be paired again.').first().waitFor();
    await confirm(ada, 'Resign');
    await button(ben, 'Stay here').click();
    await ada.getByText('You have withdrawn.').waitFor();
    expect([ben.url(), (await state()).round]).toEqual([expect.stringContaining(room), 2]);
    await button(ada, 'Come back in').click();
    await expect.poll(games).toHaveLength(3);
    await ben.waitForURL(`**/r/${(await games())[2].room}`);
  });

  test('an organiser corrects a result for all to see, starts the next round, and prints every board of it', async () => {
    const { organiser, order, as, games, path } = await stageTournament({});
    const { members } = await organiser.order({
      type: 'add',
      names: Array.from({ length: 70 }, (_, index) => `P${index + 1}`),
    });
    await order({ type: 'enter', members });
    await order({ type: 'start' });
    for (const { room } of await games()) await order({ type: 'result', room, result: '1-0' });
    const [page, viewer] = [await as(organiser), await hall().visit('/', PHONE)];
    await viewer.getByLabel('code').fill(`${hall().server.url}${path}`);
    await viewer.keyboard.press('Enter');
    await button(page, 'Set the result: P1 vs P36').click();
    await page.getByRole('radio', { name: 'P36: win' }).check();
    await button(page, 'Set it').click();
    await viewer.getByText('Corrected by Ms Kim; it was 1–0').waitFor();
    await button(page, 'Start round 2').dblclick();
    await viewer.getByRole('heading', { name: 'Round 2 of 8' }).waitFor();
    const rows = page.locator('.tournament-games tbody:visible');
    await expect.poll(() => rows.count()).toBe(30);
    await page.emulateMedia({ media: 'print' });
    expect([
      await rows.count(),
      await page.locator('button:visible').count(),
      (await games()).length,
    ]).toEqual([35, 0, 70]);
  });

  test.each(['en-GB', 'ko-KR'])(
    'every screen passes axe at 320 px, in %s and both themes',
    async (locale) => {
      const options = { ...SMALL_PHONE, locale };
      async function check(page, selector) {
        await page.locator(selector).first().waitFor();
        await expectSoundInBothThemes(page);
      }
      await check(await hall().visit('/new-tournament', options), '.new-tournament .notice');
      for (const format of ['swiss', 'round-robin', 'knockout']) {
        const { organiser, order, play, sit, games, as, path } = await stageTournament(
          { format },
          'W'.repeat(32),
          '김민준',
          'Cy',
          'Di',
          'Eve',
          'Flo',
        );
        const page = await as(organiser, options);
        if (format === 'swiss') await check(await hall().visit(path, options), '.tournament form');
        if (format === 'swiss') await check(page, '.tournament-organising .notice');
        await order({ type: 'start' });
        const [one, two] = await games();
        await play(one);
        await sit(two);
        await order({ type: 'result', room: one.room, result: '0-1', forfeit: true });
        await page.locator('.tournament-round [aria-pressed]').click();
        await check(page, '.wall-board svg');
        for (const opener of format === 'swiss'
          ? ['.tournament-name', '.tournament-games .icon-button']
          : []) {
          await page.locator(opener).first().click();
          await check(page, 'dialog[open]');
          await page.keyboard.press('Escape');
        }
        await order({ type: 'finish' });
        for (const { room, result } of await games())
          if (!result) await order({ type: 'result', room, result: '1-0' });
        await check(page, '.tournament-podium li');
      }
    },
  );
});
