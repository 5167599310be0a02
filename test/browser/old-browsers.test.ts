import { expect, test } from 'vitest';
import { register } from '../support/visitor.ts';
import { describeInBrowser, expectMoves, playOut } from './support.ts';

describeInBrowser('a browser without Intl.Segmenter', (hall) => {
  async function visitorNamed(name: string) {
    const page = await hall().newVisitor();
    await page.addInitScript(
      (identity) => {
        Reflect.deleteProperty(Intl, 'Segmenter');
        localStorage.setItem('turnhall.identity', identity);
      },
      JSON.stringify(await register(hall().server.url, name)),
    );
    return page;
  }

  test('plays a game', async () => {
    const table = await hall().startGame({ host: await visitorNamed('Ada') });
    await playOut(table, 'e2e4 e7e5');
    await expectMoves([table.white], 'e4 e5');
  });

  test('shows the whole of a name’s first character', async () => {
    for (const initial of ['한', 'q\u0308', '🇰🇷', '👍🏽', '👩‍👩‍👧', '🏳️‍🌈']) {
      const page = await visitorNamed(`${initial}Ada`);
      await page.goto('/');
      expect(await page.locator('.name-button .avatar').textContent()).toBe(initial);
    }
  });
});
