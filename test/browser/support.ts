import type { Browser, BrowserContextOptions, Page, Worker } from 'playwright-core';
import { afterEach, beforeAll, describe, expect } from 'vitest';
import { startServerProcess } from '../support/server-process.ts';
import { chromiumPath, launchChromium } from './chromium.ts';
import { square, startGame, type Table } from './steps.ts';

/** A page that has not yet moved to a WebSocket may have a poll on its way when its link is closed. */
const POLL_AFTER_HANG_UP = /status of 404 .*\/socket\.io\/\?.*transport=polling.*&sid=/;

export { LAN_NAME } from './chromium.ts';
export * from './steps.ts';

export const phone = (width: number, height: number) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});
export const PHONE = phone(360, 740);
export const SMALL_PHONE = phone(320, 568);
/** Drawing frames and playing silence cost more than most tests do, so a visitor has neither unless it asks. */
export const MOVING = { reducedMotion: 'no-preference' } as const;
export const HEARING = { hasSound: true };

type Device = BrowserContextOptions & { hasSound?: boolean };

function countNotes(): void {
  const { start } = OscillatorNode.prototype;
  window.notesPlayed = 0;
  OscillatorNode.prototype.start = function (when) {
    window.notesPlayed += 1;
    start.call(this, when);
  };
}

/** For a page that is `HEARING`. */
export const notesPlayed = (page: Page): Promise<number> => page.evaluate(() => window.notesPlayed);

/** A server, a Chromium, and the visitors of the test that is running. */
export class Hall {
  readonly server: Awaited<ReturnType<typeof startServerProcess>>;
  readonly browser: Browser;
  readonly usualDevice: Device;
  #complaints: string[] = [];
  #excused: RegExp[] = [];

  constructor(server: Hall['server'], browser: Browser, usualDevice: Device) {
    this.server = server;
    this.browser = browser;
    this.usualDevice = usualDevice;
  }

  /** A blank page in a browser of its own, with its own storage. */
  async newVisitor(device: Device = {}): Promise<Page> {
    const { hasSound, ...options } = { ...this.usualDevice, ...device };
    const context = await this.browser.newContext({
      baseURL: this.server.url,
      locale: 'en-GB',
      reducedMotion: 'reduce',
      viewport: { width: 1280, height: 800 },
      ...options,
    });
    await context.addInitScript(hasSound ? countNotes : 'delete window.AudioContext');
    context.on('console', (message) => {
      const text = `${message.text()} ${message.location().url}`;
      if (message.type() === 'error' && !POLL_AFTER_HANG_UP.test(text)) this.#complaints.push(text);
    });
    context.on('weberror', (error) => this.#complaints.push(String(error.error().stack)));
    return context.newPage();
  }

  async visit(url: string, options?: Device): Promise<Page> {
    const page = await this.newVisitor(options);
    await page.goto(url);
    return page;
  }

  /** A page of a player who exists already. */
  async visitAs(identity: object, url: string, options?: Device): Promise<Page> {
    const page = await this.newVisitor(options);
    await page.addInitScript(
      (text) => localStorage.setItem('turnhall.identity', text),
      JSON.stringify(identity),
    );
    await page.goto(url);
    return page;
  }

  /** Two visitors in a game that has just begun. `host`, if given, plays White. */
  async startGame({ fen, host }: { fen?: string; host?: Page } = {}): Promise<Table> {
    return startGame(host ?? (await this.newVisitor()), await this.newVisitor(), fen);
  }

  /** Lets this test's consoles hold errors that it causes on purpose. */
  excuse(pattern: RegExp): void {
    this.#excused.push(pattern);
  }

  /** Sends every visitor away, and fails if a console held an error. */
  async clear(): Promise<void> {
    await Promise.all(this.browser.contexts().map((context) => context.close()));
    const complaints = this.#complaints.filter(
      (text) => !this.#excused.some((pattern) => pattern.test(text)),
    );
    this.#complaints = [];
    this.#excused = [];
    expect(complaints).toEqual([]);
  }
}

/**
 * A suite in real Chromium, against the built server. `env` holds the server's settings, and `device` what all its
 * visitors have. Notifications need `isWhole`.
 */
export function describeInBrowser(
  title: string,
  define: (hall: () => Hall) => void,
  { env = {}, device = {}, isWhole = false } = {},
): void {
  if (!chromiumPath) {
    if (process.env.CI) throw new Error('Chromium is not on PATH, and CI must run the browser tests.');
    process.stderr.write(
      `\n!!! SKIPPED "${title}": Chromium is not on PATH. Install it to run this suite.\n`,
    );
  }
  describe.skipIf(!chromiumPath)(title, () => {
    let hall: Hall;
    beforeAll(async () => {
      const server = await startServerProcess({ env });
      const browser = await launchChromium({ isWhole, isWatched: Boolean(process.env.SCREENSHOTS) }).catch(
        async (error) => {
          await server.stop();
          throw error;
        },
      );
      hall = new Hall(server, browser, device);
      return async () => {
        await browser.close();
        await server.stop();
      };
    });
    afterEach(() => hall.clear());
    define(() => hall);
  });
}

/** Waits until each page lists exactly these moves, and has none unanswered. */
export async function expectMoves(pages: Page[], moves: string): Promise<void> {
  for (const page of pages) {
    const listed = () => page.locator('.move-list button').allTextContents();
    await expect.poll(async () => (await listed()).join(' ')).toBe(moves);
    await page.locator('[data-pending]').waitFor({ state: 'detached' });
  }
}

export async function expectPiece(page: Page, name: string, piece: string | null): Promise<void> {
  await expect.poll(() => square(page, name).getAttribute('data-piece')).toBe(piece);
}

/** Takes the page's device off the network, and returns the way to put it back. */
export async function cutLink(page: Page): Promise<() => Promise<void>> {
  const banner = page.locator('.link-banner');
  await page.context().setOffline(true);
  await banner.waitFor();
  return async () => {
    await page.context().setOffline(false);
    await banner.waitFor({ state: 'detached' });
  };
}

/** Returns a way to wait for the next notification. Asking for the list while one is on its way can make Chromium forget it. */
export async function watchNotifications(shower: Page | Worker): Promise<() => Promise<void>> {
  await shower.evaluate(() => {
    const { showNotification } = ServiceWorkerRegistration.prototype;
    ServiceWorkerRegistration.prototype.showNotification = async function (...parts) {
      await showNotification.apply(this, parts);
      self.hasShown = true;
    };
  });
  return () => expect.poll(() => shower.evaluate(() => self.hasShown)).toBe(true);
}
