import { expect, test } from 'vitest';
import { register } from '../../support/visitor.ts';
import { expectSound } from '../soundness.ts';
import {
  button,
  confirm,
  describeInBrowser,
  identityOf,
  LAN_NAME,
  nameOf,
  openTable,
  SMALL_PHONE,
} from '../support.ts';
import { headline, loseStorage, nameButton, newTab, openPlayerPage, openWorld, shownName } from './world.ts';

const idOf = async (page) => (await identityOf(page)).player?.id;

async function rename(page, name) {
  await nameButton(page).click();
  await page.getByLabel('Your name', { exact: true }).fill(name);
  await button(page, 'Save').click();
}

async function transferLink(page, label = 'Make a link') {
  const field = page.getByRole('textbox', { name: 'Link for your other device' });
  const read = async () => ((await field.count()) > 0 ? new URL(await field.inputValue()).hash : '');
  const before = await read();
  await button(page, label).click();
  await expect.poll(read).not.toBe(before);
  return `/carry${await read()}`;
}

/** A table, and a second tab that sits at it as another player. */
async function playBothSides(page) {
  const url = await openTable(page);
  const tab = await newTab(page, url);
  await button(tab, 'Join in this tab as another player').click();
  await tab.getByRole('grid').waitFor();
  return { url, tab, second: await shownName(tab) };
}

describeInBrowser('a player who lasts', (hall) => {
  test('survives the loss of the page’s storage, over plain HTTP, beside another server on the same host', async () => {
    const [one, two] = [await openWorld(hall()), await openWorld(hall())];
    const urls = [one, two].map(({ stage }) => stage.url.replace('127.0.0.1', LAN_NAME));
    const page = await hall().newVisitor();
    const visitBoth = async () => {
      const ids = [];
      for (const url of urls) {
        await page.goto(url);
        await nameButton(page).waitFor();
        ids.push(await idOf(page));
        expect(await page.evaluate(() => [isSecureContext, document.cookie])).toEqual([false, '']);
        await loseStorage(page);
      }
      return ids;
    };
    const ids = await visitBoth();
    expect(new Set(ids).size).toBe(2);
    expect(await visitBoth()).toEqual(ids);
  });

  test('from before there were cookies gets one by a visit, and a failed request makes no new player', async () => {
    const { stage } = await openWorld(hall());
    const identity = await register(stage.url, 'Old Hand');
    await stage.backend.execute('update tokens set cookie_hash = null');
    // A file of the same origin, so that no other player is being made meanwhile. It has no icon of its own.
    hall().excuse(/status of 404/);
    const page = await hall().visit('/favicon.svg', { baseURL: stage.url });
    await page.evaluate((text) => localStorage.setItem('turnhall.identity', text), JSON.stringify(identity));
    await Promise.all([page.waitForResponse('**/api/players/me'), page.goto('/')]);
    await loseStorage(page);
    hall().excuse(/status of 502/);
    await page.route('**/api/players', (route) => route.fulfill({ status: 502, body: '' }), { times: 1 });
    await page.goto('/');
    expect(await shownName(page)).toBe('Old Hand');
  });

  test('is one player in two tabs that open at once', async () => {
    const { stage } = await openWorld(hall());
    const first = await hall().newVisitor({ baseURL: stage.url });
    const tabs = [first, await first.context().newPage()];
    const held = [];
    await first.context().route('**/api/players', (route) => {
      if (held.push(route) === 2) for (const each of held) void each.continue();
    });
    await Promise.all(tabs.map((tab) => tab.goto('/')));
    await expect
      .poll(async () => new Set(await Promise.all([...tabs.map(shownName), nameOf(first)])).size)
      .toBe(1);
  });

  test('is renamed on every tab and device, one that was closed meanwhile too', async () => {
    const { open, secondDevice } = await openWorld(hall());
    const page = await open();
    const [tab, device, asleep] = [await newTab(page), await secondDevice(page), await secondDevice(page)];
    await asleep.goto('about:blank');
    await rename(page, 'Ada');
    await asleep.goto('/');
    for (const each of [tab, device, asleep]) await expect.poll(() => shownName(each)).toBe('Ada');
    await rename(page, '\u2800');
    hall().excuse(/status of 400/);
    await page.getByRole('alert').getByText('Write something first.').waitFor();
  });

  test('comes by a link that outlasts a reload, that a newer one ends, and that an older tab cannot undo', async () => {
    const { open, other } = await openWorld(hall());
    const source = await open('/', SMALL_PHONE);
    const name = await nameOf(source);
    await openPlayerPage(source);
    const [old, link] = [await transferLink(source), await transferLink(source, 'Make a new link')];
    await expectSound(source);
    hall().excuse(/status of 404/);
    await (await open(old)).getByRole('alert').getByText('replaced by a newer one').waitFor();

    const older = await open('/', { node: other, ...SMALL_PHONE });
    const tab = await newTab(older, link);
    await tab.getByText(`This device will play as ${name}.`).waitFor();
    expect(new URL(tab.url()).hash).toBe('');
    await tab.reload();
    await button(tab, `Play as ${name}`).waitFor();
    await expectSound(tab);
    await button(tab, `Play as ${name}`).click();
    await expect.poll(() => shownName(older)).toBe(name);
    await rename(older, 'Carried');
    await expect.poll(() => shownName(source)).toBe('Carried');
    await loseStorage(older);
    await older.goto('/');
    expect(await shownName(older)).toBe('Carried');
  });

  test('is kept when a link brings another, even to a tab that plays as a second player', async () => {
    const { stage, open } = await openWorld(hall());
    const guest = await register(stage.url, 'Guest');
    const { code } = await stage.call('POST', '/players/me/transfer', guest);
    const page = await open();
    const usual = await identityOf(page);
    const { url, tab } = await playBothSides(page);
    await tab.goto(`/carry#${code}`);
    await tab.getByText(`${usual.player.name}, who plays here now, has games.`).waitFor();
    await button(tab, 'Play as Guest').click();
    await expect.poll(() => shownName(page)).toBe('Guest');

    await openPlayerPage(tab);
    await button(tab, `Play in this tab: ${usual.player.name}`).click();
    await button(tab, 'Make it the usual one').click();
    await expect.poll(() => identityOf(page)).toEqual(usual);
    await tab.goto(url);
    await expect.poll(() => tab.title()).toBe('Your turn · Turnhall');
  });

  test('as a tab’s second player keeps its seat when the tab is closed, and never takes the cookie', async () => {
    const page = await (await openWorld(hall())).open('/', SMALL_PHONE);
    const usual = await nameOf(page);
    const { url, tab, second } = await playBothSides(page);
    await tab.close();
    const reopened = await newTab(page, url);
    await button(reopened, `Play as ${second}`).waitFor();
    await expectSound(reopened);
    await button(reopened, `Play as ${second}`).click();
    await expect.poll(() => shownName(reopened)).toBe(second);
    await button(reopened, 'Abort').waitFor();
    await reopened.close();
    await loseStorage(page);
    await page.goto('/');
    expect(await shownName(page)).toBe(usual);
  });

  test('signs a device out, which is told so and cannot come back by its cookie', async () => {
    const { open, secondDevice } = await openWorld(hall());
    const page = await open('/', SMALL_PHONE);
    const { player } = await identityOf(page);
    const device = await secondDevice(page, SMALL_PHONE);
    await openPlayerPage(page);
    await page.getByRole('button', { name: /^Sign out: Chrome on .*Last seen/ }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Sign out' }).click();
    await device.getByRole('alert').getByText(`${player.name} has been signed out here`).waitFor();
    await expectSound(device);
    expect([await idOf(page), await idOf(device)]).toEqual([player.id, expect.not.stringMatching(player.id)]);
    await expect.poll(() => page.getByRole('button', { name: /^Sign out:/ }).count()).toBe(1);
  });

  test.each(['comes', 'is lost'])(
    'is deleted everywhere, with their chat and imports, and each browser is then one new player, when the answer %s',
    async (fate) => {
      const { open, other, secondDevice } = await openWorld(hall());
      const page = await open('/', SMALL_PHONE);
      await rename(page, 'Forget Me');
      await expect.poll(() => nameOf(page)).toBe('Forget Me');
      const { pathname } = new URL(await openTable(page));
      const friend = await open(pathname, { node: other });
      await button(friend, 'Play as Black').click();
      await page.getByRole('grid').waitFor();
      await page.getByRole('textbox', { name: 'Write a message' }).fill('my secret');
      await page.keyboard.press('Enter');
      await friend.getByRole('log').getByText('my secret').waitFor();
      const [device, tab] = [await secondDevice(page), await newTab(page, '/import')];
      await tab.getByLabel('Or paste the PGN').fill('1. e4 *\n\n1. d4 *');
      await button(tab, 'Import').click();
      await tab.getByText('2 games came in').waitFor();

      // A page may be asking for something of the player's just as it is removed.
      hall().excuse(/status of 40[14]|ERR_FAILED/);
      await page.route('**/api/players/me', async (route) => {
        if (fate === 'comes' || route.request().method() !== 'DELETE') return route.continue();
        await route.fetch();
        return route.abort();
      });
      await openPlayerPage(page);
      await confirm(page, 'Delete my player…', 'Delete for good');
      await headline(page).waitFor();
      await friend.getByRole('log').getByText('my secret').waitFor({ state: 'detached' });
      await tab.getByText('2 games came in').waitFor({ state: 'detached' });
      await device.getByRole('alert').getByText('Forget Me has been signed out here, or deleted').waitFor();
      await expect
        .poll(async () => new Set([await shownName(page), await shownName(tab), await nameOf(page)]).size)
        .toBe(1);
      for (const each of [page, device]) expect(await nameOf(each)).not.toBe('Forget Me');
    },
  );
});
