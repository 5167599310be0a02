import { test } from 'vitest';
import { PROXY_HABITS, startAwkwardProxy } from '../support/awkward-proxy.ts';
import { describeInBrowser, expectMoves, playOut, startGame } from './support.ts';

describeInBrowser('the page behind a proxy', (hall) => {
  test.each(PROXY_HABITS)('plays when it %s', async (habit) => {
    hall().excuse(/WebSocket|status of 400/);
    const baseURL = await startAwkwardProxy(hall().server.port, habit);
    const white = await hall().newVisitor({ baseURL });
    const black = await hall().newVisitor();
    const table = await startGame(white, black);
    await playOut(table, 'e2e4 e7e5');
    await expectMoves([white, black], 'e4 e5');
  });
});
