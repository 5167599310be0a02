import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterEach, beforeAll, describe, expect } from 'vitest';
import { findProgram } from '../../scripts/programs.js';
import { startServerProcess } from '../support/server-process.ts';

/** A name for the test's server that, unlike `localhost`, is no secure context. */
export const LAN_NAME = 'turnhall.test';

const ARGS = [
  '--no-sandbox',
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`,
];

const executablePath = findProgram('chromium') ?? findProgram('chromium-browser');

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export interface Table {
  white: Page;
  black: Page;
  /** The invitation. */
  url: string;
}

/** A server, a Chromium, and the visitors of the test that is running. */
export class Hall {
  readonly server: Awaited<ReturnType<typeof startServerProcess>>;
  readonly browser: Browser;
  #complaints: string[] = [];
  #excused: RegExp[] = [];

  constructor(server: Hall['server'], browser: Browser) {
    this.server = server;
    this.browser = browser;
  }

  /** A blank page in a browser of its own, with its own storage. */
  async newVisitor(options: BrowserContextOptions = {}): Promise<Page> {
    const context = await this.browser.newContext({
      baseURL: this.server.url,
      locale: 'en-GB',
      viewport: { width: 1280, height: 800 },
      ...options,
    });
    context.on('console', (message) => message.type() === 'error' && this.#complaints.push(message.text()));
    context.on('weberror', (error) => this.#complaints.push(String(error.error().stack)));
    return context.newPage();
  }

  async visit(url: string, options?: BrowserContextOptions): Promise<Page> {
    const page = await this.newVisitor(options);
    await page.goto(url);
    return page;
  }

  /** Two visitors in a game that has just begun. `host`, if given, plays White. */
  async startGame({ fen, host }: { fen?: string; host?: Page } = {}): Promise<Table> {
    const white = host ?? (await this.newVisitor());
    const url = await openTable(white, fen);
    const black = await this.visit(url);
    await button(black, 'Play as Black').click();
    await Promise.all([white, black].map((page) => page.getByRole('grid').waitFor()));
    return { white, black, url };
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

/** A suite in real Chromium, against the built server. `env` holds the server's settings. */
export function describeInBrowser(
  title: string,
  define: (hall: () => Hall) => void,
  env: Record<string, string> = {},
): void {
  if (!executablePath) {
    if (process.env.CI) throw new Error('Chromium is not on PATH, and CI must run the browser tests.');
    process.stderr.write(
      `\n!!! SKIPPED "${title}": Chromium is not on PATH. Install it to run this suite.\n`,
    );
  }
  describe.skipIf(!executablePath)(title, () => {
    let hall: Hall;
    beforeAll(async () => {
      const server = await startServerProcess({ env });
      const browser = await chromium.launch({ executablePath, args: ARGS }).catch(async (error) => {
        await server.stop();
        throw error;
      });
      hall = new Hall(server, browser);
      return async () => {
        await browser.close();
        await server.stop();
      };
    });
    afterEach(() => hall.clear());
    define(() => hall);
  });
}

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const identityOf = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('turnhall.identity') ?? '{}'));
export const nameOf = async (page: Page): Promise<string> => (await identityOf(page)).player.name;
export const square = (page: Page, name: string) => page.locator(`[data-square="${name}"]`);

/** Makes a chess room as White, and returns its address. */
export async function openTable(page: Page, fen?: string): Promise<string> {
  await page.goto('/');
  await button(page, 'New game: Chess').click();
  await page.getByRole('radio', { name: 'White' }).check();
  if (fen) {
    await page.getByText('Start from another position').click();
    await page.getByLabel('Position (FEN)').fill(fen);
  }
  await button(page, 'Open the table').click();
  await page.getByRole('heading', { name: 'Waiting for an opponent' }).waitFor();
  return page.url();
}

export async function clickMove(page: Page, uci: string): Promise<void> {
  await square(page, uci.slice(0, 2)).click();
  await square(page, uci.slice(2, 4)).click();
}

export async function dragMove(page: Page, uci: string): Promise<void> {
  await square(page, uci.slice(0, 2)).hover();
  await page.mouse.down();
  await square(page, uci.slice(2, 4)).hover();
  await page.mouse.up();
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

/** Plays moves in turn by pointer, from White's. */
export async function playOut({ white, black }: Table, moves: string): Promise<void> {
  for (const [index, uci] of moves.split(' ').entries()) {
    const [mover, other] = index % 2 === 0 ? [white, black] : [black, white];
    await clickMove(mover, uci);
    await other.locator(`[data-square="${uci.slice(2, 4)}"][data-last]`).waitFor();
  }
}
