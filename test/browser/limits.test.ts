import { join } from 'node:path';
import { SqliteConnection } from '@turnhall/server/storage/sqlite/connection';
import { expect, test } from 'vitest';
import { expectSound } from './soundness.ts';
import { button, describeInBrowser, PHONE } from './support.ts';

describeInBrowser(
  'limits on the page',
  (hall) => {
    test('too many wrong codes, pages and players are each told in words', async () => {
      const page = await hall().visit('/r/BBBBBB');
      await page.getByRole('heading', { name: 'No table has this code' }).waitFor();
      await page.goto('/r/CCCCCC');
      await page
        .getByRole('alert')
        .getByText(/Too many wrong codes.*Try again in \d+ minutes/)
        .waitFor();

      const tab = await page.context().newPage();
      await tab.goto('/');
      await tab.getByRole('alert').getByText('Too many pages are open').waitFor();

      hall().excuse(/status of 429/);
      const stranger = await hall().newVisitor(PHONE);
      let attempts = 0;
      stranger.on('request', (request) => {
        if (request.url().endsWith('/api/players')) attempts += 1;
      });
      await stranger.clock.install();
      await stranger.goto('/');
      await stranger.getByRole('alert').getByText('Too many new players').waitFor();
      await stranger.clock.runFor(60_000);
      await button(stranger, '한국어').click();
      expect(attempts).toBe(1);
    });
  },
  {
    env: { RATE_LIMITS: 'on', RATE_ADDRESS_MISSES: '1', MAX_ADDRESS_SOCKETS: '1', RATE_ADDRESS_PLAYERS: '1' },
  },
);

describeInBrowser('a stopped room', (hall) => {
  test('says so in the middle of a game', async () => {
    const { white } = await hall().startGame();
    const { server } = hall();
    hall().excuse(/WebSocket|net::ERR_/);
    await server.kill('SIGTERM');
    const database = new SqliteConnection(join(server.dataDir, 'turnhall.sqlite'));
    database.exec("update snapshots set snapshot = 'damaged'");
    database.close();
    await server.restart();
    await white.getByText('This game has stopped: its rules').waitFor();
    await expectSound(white);
  });
});
