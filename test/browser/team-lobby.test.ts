import type { Page } from 'playwright-core';
import { io } from 'socket.io-client';
import { expect, test } from 'vitest';
import { expectSound } from './soundness.ts';
import { stageRivals } from './staging.ts';
import { button, confirm, describeInBrowser, identityOf, MOVING, nameOf, PHONE } from './support.ts';
import { chooseOptions, joinTeam, openTeamRoom, startWar } from './team-lobby.ts';

const ROCKS = 'Team Terrestrial';
const GIANTS = 'Team Jovian';

const seat = (page: Page, id: string) => page.locator(`.team-seat[data-seat="${id}"]`);
const story = (page: Page) => page.getByRole('region', { name: 'How the war began' });
const chatLines = (page: Page) => page.locator('.chat-text').allTextContents();

async function expectSeats(page: Page, mark: 'mine' | 'taken', ids: string[]) {
  const seats = page.locator(mark === 'mine' ? '.team-seat[data-mine]' : '.team-seat:not([data-free])');
  await expect.poll(() => seats.evaluateAll((all) => all.map((one) => one.dataset.seat))).toEqual(ids);
}

async function say(page: Page, field: string, text: string) {
  await page.getByRole('textbox', { name: field }).fill(text);
  await page.keyboard.press('Enter');
  await page.getByRole('log').getByText(text).waitFor();
}

describeInBrowser('the team lobby', (hall) => {
  /** A host among the rocky worlds, and a guest among the giants. */
  async function gather({ listed = false } = {}) {
    const { ann } = await stageRivals(hall());
    const url = `${hall().server.url}/r/${await ann.create('planets', {}, { listed })}`;
    const [host, guest] = await Promise.all([hall().visitAs(ann.identity, url), hall().visit(url)]);
    await joinTeam(host, ROCKS);
    await joinTeam(guest, GIANTS);
    return { host, guest, url };
  }

  test('people join, take more seats, switch and stand, and the others see it', async () => {
    const { host, guest } = await gather();
    await button(guest, 'Take Neptune').click();
    await expectSeats(host, 'taken', ['earth', 'jupiter', 'neptune']);
    await button(guest, 'Leave Jupiter').click();
    await expectSeats(host, 'taken', ['earth', 'neptune']);
    await button(guest, 'Switch sides and take Mars').click();
    await expectSeats(host, 'taken', ['earth', 'mars']);
    await joinTeam(guest, GIANTS);
    await expectSeats(host, 'taken', ['earth', 'jupiter']);
    await button(guest, 'Stand up and watch').click();
    await expectSeats(host, 'taken', ['earth']);
  });

  test('the keyboard keeps its place on a seat that it takes', async () => {
    const { guest } = await gather();
    await button(guest, 'Take Saturn').press('Enter');
    await expectSeats(guest, 'mine', ['jupiter', 'saturn']);
    await guest.keyboard.press('Enter');
    await expectSeats(guest, 'mine', ['jupiter']);
  });

  test('says who will get each empty seat, and the start deals them so', async () => {
    const { host, guest, url } = await gather();
    const mate = await hall().visit(url);
    await button(mate, 'Take Moon').click();
    await seat(host, 'venus')
      .getByText(`Goes to ${await nameOf(mate)}`)
      .waitFor();
    for (const id of ['mercury', 'mars']) await seat(host, id).getByText('Goes to you').waitFor();
    await seat(guest, 'comet').getByText('Goes to you').waitFor();
    await startWar(host);
    const { state } = await (await host.request.get(url.replace('/r/', '/api/rooms/'))).json();
    expect(state.seats.venus.player).toEqual((await identityOf(mate)).player);
    expect(state.seats.mars.player).toEqual((await identityOf(host)).player);
  });

  test('only the host frees a seat, and a team that is left empty goes to the computer', async () => {
    const { host, guest } = await gather();
    await seat(guest, 'earth').getByText('host', { exact: true }).waitFor();
    expect(await guest.getByRole('button', { name: /^(Free |Start|Options|Close the)/ }).count()).toBe(0);
    await button(host, 'Free up Jupiter').click();
    await button(guest, `Join ${GIANTS}`).waitFor();
    await host.locator('.start-bar').getByText(`The computer will play ${GIANTS}`).waitFor();
    await seat(host, 'jupiter').getByText('Goes to the computer').waitFor();
    await startWar(host);
    await expect
      .poll(() => host.getByRole('button', { name: 'played by Computer (normal)' }).count())
      .toBe(5);
  });

  test('shows who has gone away', async () => {
    const { host, guest } = await gather();
    await guest.close();
    await seat(host, 'jupiter').getByText('away', { exact: true }).waitFor();
  });

  test('the host changes the options, and closes the lobby', async () => {
    const { host, guest } = await gather();
    await chooseOptions(host, 'Original', 'No timer');
    await guest.getByText('Planet war · Original rules · No timer').waitFor();
    await button(host, 'Options').click();
    await host.getByRole('checkbox', { name: 'Visitors' }).uncheck();
    await button(host, 'Save the options').click();
    await guest.getByText('Planet war · Original rules · No timer · No visitors').waitFor();
    await button(host, 'Close the lobby').click();
    await button(host, 'Close it').click();
    await guest.getByRole('heading', { name: 'This lobby is closed' }).waitFor();
  });

  test('a second tab joins the other team as another player', async () => {
    const host = await hall().newVisitor();
    const url = await openTeamRoom(host, 'Planet war');
    await joinTeam(host, ROCKS);
    const tab = await host.context().newPage();
    await tab.goto(url);
    await button(tab, 'Join in this tab as another player').click();
    await expectSeats(tab, 'mine', ['jupiter']);
    await startWar(host);
    await story(tab).waitFor();
    for (const page of [host, tab]) expect(await page.locator('.fairness-warning').count()).toBe(0);
  });

  test('team chat stays in the team, and follows a player who switches', async () => {
    const { host, guest, url } = await gather();
    const mate = await hall().visit(url);
    await joinTeam(mate, ROCKS);
    await mate.getByRole('radio', { name: ROCKS }).check();
    await say(mate, `Write to ${ROCKS}`, 'Saturn first');
    await say(host, 'Write a message', 'Good luck');
    await expect.poll(() => chatLines(host)).toEqual(['Saturn first', 'Good luck']);
    await expect.poll(() => chatLines(guest)).toEqual(['Good luck']);

    await joinTeam(mate, GIANTS);
    await say(mate, `Write to ${GIANTS}`, 'I defect');
    await say(guest, 'Write a message', 'Welcome');
    await expect.poll(() => chatLines(mate)).toEqual(['Good luck', 'I defect', 'Welcome']);
    await expect.poll(() => chatLines(host)).toEqual(['Saturn first', 'Good luck', 'Welcome']);
  });

  test('the story gives way on a turn on a short phone, can be skipped, and is not told again after a reload', async () => {
    const { host, guest, url } = await gather();
    const watcher = await hall().visit(url, MOVING);
    await button(watcher, `Join ${ROCKS}`).waitFor();
    await chooseOptions(host, 'No timer');
    await startWar(host);
    await button(watcher, 'Next line').waitFor();
    await Promise.all([story(host).waitFor(), story(guest).waitFor()]);
    const folded = () => Promise.all([host, guest].map((page) => button(page, 'Show the story').count()));
    expect(await folded()).toEqual([0, 0]);
    for (const page of [host, guest]) await page.setViewportSize({ width: 320, height: 568 });
    await expect.poll(async () => (await folded()).sort()).toEqual([0, 1]);

    await button(host, 'Skip the story').click();
    await story(host).waitFor({ state: 'detached' });
    await guest.reload();
    await guest.getByRole('textbox', { name: 'Write a message' }).waitFor({ state: 'attached' });
    expect(await story(guest).count()).toBe(0);
  });

  test('warns a player whose commitment or sitting is not the one in the game', async () => {
    const { host, guest } = await gather();
    const misremember = (page: Page, key: string) =>
      page.evaluate((key) => {
        const noted = localStorage.getItem('turnhall.fairness') ?? '';
        localStorage.setItem('turnhall.fairness', noted.replace(`"${key}":"`, `"${key}":"other`));
      }, key);
    await misremember(host, 'commitment');
    await misremember(guest, 'id');
    await startWar(host);
    await host.getByRole('alert').getByText('has changed the sealed seed').waitFor();
    await guest.getByRole('alert').getByText('left your share out').waitFor();
  });

  test('a rematch gives those who follow it the seats that they had chosen, and pulls nobody away', async () => {
    const { host, guest, url } = await gather();
    await startWar(host);
    await confirm(guest, 'Abort');
    await button(host, 'Rematch').click();
    await expectSeats(host, 'mine', ['earth']);
    await host.locator('[data-seat=jupiter]').getByText('Kept for').waitFor();
    const follow = guest.getByRole('link', { name: 'Go to the rematch' });
    await follow.waitFor();
    expect(guest.url()).toBe(url);
    await follow.click();
    await expectSeats(guest, 'mine', ['jupiter']);
    await startWar(host);
    await story(guest).waitFor();
    for (const page of [host, guest]) expect(await page.locator('.fairness-warning').count()).toBe(0);
  });

  test('the hall counts a team room’s people, and lists more than its first page', async () => {
    const { guest, url } = await gather({ listed: true });
    const socket = io(hall().server.url, { auth: { token: (await identityOf(guest)).token } });
    for (let room = 0; room < 12; room += 1)
      await socket.emitWithAck('room:create', { game: 'planets', listed: true });
    socket.close();
    const visitor = await hall().visit('/');
    const row = visitor.locator(`a[href="${new URL(url).pathname}"]`);
    const more = visitor
      .getByRole('region', { name: 'Open tables' })
      .getByRole('button', { name: 'Show more' });
    await more.waitFor();
    expect(await row.count()).toBe(0);
    await more.click();
    await row.getByText('2 players · 8 free seats').waitFor();
  });

  test.each(['light', 'dark'] as const)(
    'passes axe and fits a phone in the %s theme',
    async (colorScheme) => {
      const page = await hall().newVisitor({ ...PHONE, colorScheme });
      const check = () => expectSound(page);
      await openTeamRoom(page, 'Planet war');
      await joinTeam(page, ROCKS);
      await check();
      for (const dialog of ['Options', 'About Saturn']) {
        await button(page, dialog).click();
        await page.getByRole('dialog').waitFor();
        await check();
        await page.keyboard.press('Escape');
      }
      await page.getByRole('button', { name: '한국어' }).click();
      await button(page, '게임 시작').waitFor();
      await check();
    },
  );
});
