import { DAY_MS } from '@turnhall/shared/contract/game';
import { expect, test } from 'vitest';
import { startPushService } from '../../support/push-service.ts';
import { expectSound } from '../soundness.ts';
import {
  button,
  clickMove,
  describeInBrowser,
  expectMoves,
  identityOf,
  nameOf,
  openTable,
  SMALL_PHONE,
  watchNotifications,
} from '../support.ts';
import { joinTeam, openTeamRoom } from '../team-lobby.ts';
import { loseStorage, openWorld } from './world.ts';

const turnsOf = (page) => page.getByRole('region', { name: 'Your turn' }).getByRole('link');

/** A program opens a game against the page's player, who has the first team. */
async function challenge(stage, page, name, game, options) {
  const [rival, own] = [await stage.player(name), await stage.connect(await identityOf(page))];
  const room = await rival.create(game, options, { listed: false });
  const [first, second] = new Set(
    Object.values((await rival.join(room)).state.seats).map(({ team }) => team),
  );
  await own.must(room, { type: 'team', team: first });
  await rival.must(room, { type: 'team', team: second });
  if (game !== 'chess') await rival.must(room, { type: 'start' });
  own.close();
  while (
    !(await stage.call('GET', '/players/me/rooms', own.identity)).rooms.find((each) => each.room === room)
      .yourTurn
  ) {
    const [[seat, [action]]] = Object.entries((await rival.ask('room:legal', { room })).actions);
    await rival.act(room, seat, action);
  }
  return { room, rival };
}

describeInBrowser('never missing a slow turn', (hall) => {
  test('two people who are never there together play to mate over days, through a restart, a wiped page and a lost phone', async () => {
    const { stage, other, open, passTime, restart } = await openWorld(hall());
    const ada = await open('/', SMALL_PHONE);
    await button(ada, 'New game: Chess').click();
    for (const name of ['White', /Days$/, '3 days']) await ada.getByRole('radio', { name }).check();
    await button(ada, 'Open the table').click();
    await ada.getByRole('heading', { name: 'Waiting for an opponent' }).waitFor();
    const { pathname } = new URL(ada.url());

    async function leaveFor(page, days) {
      await page.goto('about:blank');
      await expect
        .poll(() => [stage, other].some(({ service }) => service.rooms.isWatched(pathname.slice(3))))
        .toBe(false);
      await passTime(days * DAY_MS);
    }
    async function takeTurn(page, uci, moves, timeLeft) {
      await turnsOf(page).getByText(timeLeft).waitFor();
      await expect.poll(() => page.title()).toBe('(1) Turnhall');
      await turnsOf(page).click();
      await clickMove(page, uci);
      await expectMoves([page], moves);
    }

    await leaveFor(ada, 2);
    const phone = await open(pathname, { node: other, ...SMALL_PHONE });
    const bora = await nameOf(phone);
    await button(phone, 'Play as Black').click();
    await phone.getByRole('link', { name: 'Get a key' }).waitFor();
    await expectSound(phone);
    await phone.getByRole('link', { name: 'Get a key' }).click();
    await button(phone, 'Make a key').click();
    const link = new URL(
      await phone.getByRole('textbox', { name: 'Link with your recovery key' }).inputValue(),
    );
    await phone.getByRole('img', { name: 'QR code of your recovery key' }).waitFor();
    await expectSound(phone);
    await leaveFor(phone, 1);

    await ada.goto('/');
    await takeTurn(ada, 'f2f3', 'f3', '1 d 23 h left');
    await loseStorage(ada);
    await leaveFor(ada, 2.5);
    await phone.goto('/');
    await takeTurn(phone, 'e7e5', 'f3 e5', /^11 h 5\d min left/);
    await leaveFor(phone, 1);
    await phone.context().close();
    await restart();
    await passTime(DAY_MS);

    await ada.goto('/');
    await takeTurn(ada, 'g2g4', 'f3 e5 g4', /^23 h 5\d min left/);
    await leaveFor(ada, 1);
    const laptop = await open(link.pathname + link.hash);
    await button(laptop, `Play as ${bora}`).click();
    await takeTurn(laptop, 'd8h4', 'f3 e5 g4 Qh4#', '1 d 23 h left');
    await laptop.getByRole('heading', { name: 'You win!' }).waitFor();
    await leaveFor(laptop, 10);
    await ada.goto('/history');
    await ada.locator('.past-result', { hasText: 'Lost' }).waitFor();
  });

  test('"Your turn" comes first and live, the most urgent on top, with pictures, a count and the next game', async () => {
    const { stage, other, open } = await openWorld(hall());
    const page = await open('/', { node: other, ...SMALL_PHONE });
    await page.evaluate(() => {
      navigator.setAppBadge = async (count) => {
        window.badge = count;
      };
    });
    const counts = () => page.evaluate(() => [document.title, window.badge]);
    await challenge(stage, page, 'Untimed', 'chess', {});
    await challenge(stage, page, 'Week', 'planets', { turnDays: 7 });
    const { room, rival } = await challenge(stage, page, 'Day', 'chess', { turnDays: 1 });
    const next = await challenge(stage, page, 'Three', 'heroes', { turnDays: 3 });
    const rivals = () => turnsOf(page).locator('strong').allTextContents();
    await expect.poll(rivals).toEqual(['vs Day', 'vs Three', 'vs Week', 'vs Untimed']);
    await expect
      .poll(() => turnsOf(page).evaluateAll((rows) => rows.map((row) => row.querySelectorAll('svg').length)))
      .toEqual([32, 4, 10, 32]);
    await expect.poll(counts).toEqual(['(4) Turnhall', 4]);
    const { y, height } = await turnsOf(page).first().boundingBox();
    expect(y + height).toBeLessThan(SMALL_PHONE.viewport.height / 2);
    await expectSound(page);

    await turnsOf(page).first().click();
    await expect.poll(counts).toEqual(['(3) Your turn · Turnhall', 4]);
    await clickMove(page, 'e2e4');
    await page.getByText('It is your turn in 3 other games.').waitFor();
    expect((await counts())[1]).toBe(3);
    await expectSound(page);
    await page.getByRole('link', { name: 'Next game' }).click();
    await page.waitForURL(`**/r/${next.room}`);
    await expect.poll(counts).toEqual(['(2) Your turn · Turnhall', 3]);
    await rival.act(room, 'black', { type: 'move', move: 'e5' });
    await page.getByText('Your turn: Chess · vs Day').waitFor();
    await expect.poll(counts).toEqual(['(3) Your turn · Turnhall', 4]);
  });

  test('someone who waits on the home page is told when their unlisted table fills', async () => {
    const { other, open } = await openWorld(hall());
    const host = await open('/', SMALL_PHONE);
    const table = new URL(await openTable(host)).pathname;
    const lobby = new URL(await openTeamRoom(host, 'Hero battle')).pathname;
    await joinTeam(host, 'Team A');
    await host.getByRole('link', { name: 'Turnhall' }).click();
    await expect
      .poll(() => host.getByRole('region', { name: 'Your games' }).getByRole('link').count())
      .toBe(2);

    const guest = await open(lobby, { node: other });
    await joinTeam(guest, 'Team B');
    await host.getByText('Your table is ready to start').waitFor();
    await guest.goto(table);
    await button(guest, 'Play as Black').click();
    await host.getByText('The game has begun').waitFor();
    await turnsOf(host).waitFor();
    await expectSound(host);
    await host.getByRole('link', { name: 'Go there' }).click();
    await host.getByRole('grid').waitFor();
    expect(await host.getByRole('link', { name: 'Go there' }).count()).toBe(0);
  });
});

describeInBrowser(
  'push for a slow turn',
  (hall) => {
    test('with the page closed, a push in the reader’s language is shown by the service worker, and opens its room', async () => {
      const service = await startPushService();
      const { stage, open } = await openWorld(hall(), { PUSH_HOSTS: service.host });
      const page = await open('/', { permissions: ['notifications'] });
      const { room, rival } = await challenge(stage, page, 'Ben', 'chess', { turnDays: 2 });
      const browser = service.subscribe();
      // Chromium would ask Google for an endpoint.
      await page.addInitScript((json) => {
        PushManager.prototype.getSubscription = async () => null;
        PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
          window.serverKey = applicationServerKey;
          return { toJSON: () => json };
        };
      }, browser.json);
      await page.goto(`/r/${room}`);
      await clickMove(page, 'e2e4');
      await button(page, 'Notify me').first().click();
      await page.getByText('even with this page closed').waitFor();
      const serverKey = await page.evaluate(() => window.serverKey);
      await Promise.all([page.waitForResponse('**/me/push'), button(page, '한국어').click()]);

      await page.goto('about:blank');
      const devtools = await page.context().newCDPSession(page);
      const registered = new Promise((resolve) =>
        devtools.on(
          'ServiceWorker.workerRegistrationUpdated',
          ({ registrations: [own] }) => own && resolve(own),
        ),
      );
      await devtools.send('ServiceWorker.enable');
      await expect.poll(() => rival.all('room:presence').at(-1).online).toEqual([rival.id]);
      await rival.act(room, 'black', { type: 'move', move: 'e5' });
      await expect.poll(() => browser.received).toMatchObject([{ vapid: { publicKey: serverKey } }]);
      const [worker] = page.context().serviceWorkers();
      const whenShown = await watchNotifications(worker);
      await devtools.send('ServiceWorker.deliverPushMessage', {
        origin: stage.url,
        registrationId: (await registered).registrationId,
        data: JSON.stringify(browser.received[0].message),
      });
      await whenShown();
      const shown = () =>
        worker.evaluate(async () =>
          (await registration.getNotifications()).map(({ title, body }) => [title, body]),
        );
      await expect
        .poll(shown)
        .toEqual([['내 차례예요', expect.stringMatching(/^체스 · 상대: Ben · .* 남음$/)]]);

      // A test cannot press a notification, and only a press lets a worker open a window.
      const opened = await worker.evaluate(async () => {
        const [notification] = await registration.getNotifications();
        return new Promise((resolve) => {
          clients.openWindow = resolve;
          ExtendableEvent.prototype.waitUntil = () => {};
          dispatchEvent(new NotificationEvent('notificationclick', { notification }));
        });
      });
      expect(opened).toBe(`${stage.url}/r/${room}`);
    });
  },
  { isWhole: true },
);
