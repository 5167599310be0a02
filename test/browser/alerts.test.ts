import { expect, test } from 'vitest';
import { expectSound } from './soundness.ts';
import { stageRivals } from './staging.ts';
import {
  button,
  describeInBrowser,
  LAN_NAME,
  openTable,
  SMALL_PHONE,
  watchNotifications,
} from './support.ts';

describeInBrowser(
  'never missing a turn',
  (hall) => {
    async function sitAsWhite(options: object) {
      const rivals = await stageRivals(hall());
      const room = await rivals.begin('chess', options);
      const page = await hall().newVisitor({ permissions: ['notifications'] });
      await rivals.beAnn(page);
      // Chromium would ask Google for a push subscription.
      await page.addInitScript(() => {
        PushManager.prototype.subscribe = () => new Promise(() => {});
      });
      await page.goto(`/r/${room}`);
      await page.getByRole('grid').waitFor();
      const tab = async () => [
        await page.title(),
        await page.locator('link[rel="icon"]').getAttribute('href'),
      ];
      return { page, room, tab, move: (moves: string) => rivals.move(room, moves) };
    }

    test('the tab’s title and icon say whose turn it is', async () => {
      const { room, tab, move } = await sitAsWhite({});
      await expect.poll(tab).toEqual(['Your turn · Turnhall', '/favicon-turn.svg']);
      await move('e4');
      await expect
        .poll(tab)
        .toEqual([`Chess ${room.slice(0, 5)}-${room.slice(5)} · Turnhall`, '/favicon.svg']);
    });

    test('someone who asked for it, and is looking elsewhere, gets a notification until they have moved', async () => {
      const { page, room, move } = await sitAsWhite({});
      await button(page, 'Notify me').click();
      await page.getByRole('button', { name: 'Notify me', pressed: true }).waitFor();
      // A headless browser's every tab has the focus.
      await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
      const shown = () =>
        page.evaluate(async () => {
          const notifications = await (await navigator.serviceWorker.getRegistration())?.getNotifications();
          return (notifications ?? []).map(({ title, body }) => `${title}: ${body}`);
        });
      const whenShown = await watchNotifications(page);
      await move('e4 e5');
      await whenShown();
      await expect.poll(shown).toEqual([`Your turn: Chess ${room.slice(0, 5)}-${room.slice(5)}`]);
      await move('Nf3');
      await expect.poll(shown).toEqual([]);
    });

    test('where there can be no push, the page says why', async () => {
      const { server } = hall();
      const asIphone = () => {
        delete window.Notification;
        navigator.standalone = false;
      };
      const withoutPush = () => {
        PushManager.prototype.subscribe = () => Promise.reject(new DOMException('', 'AbortError'));
      };
      for (const [url, prepare, reason] of [
        [server.url.replace('127.0.0.1', LAN_NAME), () => {}, 'only over HTTPS'],
        [server.url, asIphone, 'Add to Home Screen'],
        [server.url, withoutPush, 'only while a Turnhall page is open'],
      ]) {
        const page = await hall().newVisitor({
          baseURL: url,
          permissions: ['notifications'],
          ...SMALL_PHONE,
        });
        await page.addInitScript(prepare);
        await openTable(page);
        await button(page, 'Notify me').click();
        await page.getByRole('dialog').getByText(reason).waitFor();
        await expectSound(page);
      }
    });

    test('ten seconds before the flag, the title and a screen reader warn of it', async () => {
      const { page, move } = await sitAsWhite({ clock: { initialSeconds: 15, incrementSeconds: 0 } });
      await move('e4 e5');
      await page.waitForFunction(() => document.title.startsWith('Time is running out!'));
      expect(await page.locator('.announcements').textContent()).toContain('10 seconds left.');
    });

    test('Chromium finds nothing that would keep the page off a home screen', async () => {
      const page = await hall().visit('/');
      const devtools = await page.context().newCDPSession(page);
      const { errors, data } = await devtools.send('Page.getAppManifest');
      expect(errors).toEqual([]);
      for (const { src } of JSON.parse(data).icons)
        expect((await fetch(new URL(src, hall().server.url))).ok).toBe(true);
      const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
      // A test's browser is always private.
      expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    });
  },
  { isWhole: true },
);
