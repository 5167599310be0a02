import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, describeInBrowser } from '../browser/support.ts';

const PAGE_WORDS = /\/assets\/page-[\w-]{8}\.js$/;
const GAME_WORDS = /\/assets\/(chess|planets|heroes|battle)-[\w-]{8}\.js$/;

describeInBrowser('the page’s catalogues', (hall) => {
  test('the home page fetches one language and no game’s words, and another language when asked', async () => {
    const page = await hall().newVisitor();
    const fetched: string[] = [];
    page.on('request', (request) => fetched.push(request.url()));
    await page.goto('/');
    await button(page, '한국어').waitFor();
    expect(fetched.filter((url) => PAGE_WORDS.test(url))).toHaveLength(1);
    await button(page, '한국어').click();
    await button(page, 'English').waitFor();
    expect(fetched.filter((url) => PAGE_WORDS.test(url))).toHaveLength(2);
    expect(fetched.filter((url) => GAME_WORDS.test(url))).toEqual([]);
  });

  test('the page keeps its language, and says so, if the next does not load', async () => {
    hall().excuse(/ERR_FAILED/);
    const page = await hall().visit('/');
    await button(page, '한국어').waitFor();
    await page.route(PAGE_WORDS, (route) => route.abort());
    await button(page, '한국어').click();
    await page.locator('.toast', { hasText: 'Part of the page did not load' }).waitFor();
    expect(await page.locator('html').getAttribute('lang')).toBe('en');
  });

  test('code that loads on demand may arrive before its words', async () => {
    const page = await hall().visit('/');
    await button(page, '한국어').waitFor();
    const scripts = readdirSync(new URL('../../dist/page/assets/', import.meta.url)).filter((name) =>
      /^(module|guide|import-page)-.*\.js$/.test(name),
    );
    expect(scripts).not.toEqual([]);
    for (const name of scripts) await page.evaluate(`import('/assets/${name}').then(() => {})`);
  });
});
