import { expect, test } from 'vitest';
import {
  button,
  clickMove,
  confirm,
  describeInBrowser,
  dragMove,
  expectMoves,
  expectPiece,
  HEARING,
  MOVING,
  notesPlayed,
  playOut,
  square,
} from './support.ts';

describeInBrowser('a whole game', (hall) => {
  test('goes on to checkmate through a reload and a restart, with a spectator who sees each move', async () => {
    const host = await hall().newVisitor({ ...MOVING, ...HEARING });
    const { white, black, url } = await hall().startGame({ host });
    const spectator = await hall().visit(url, MOVING);
    const everyone = [white, black, spectator];
    await white.getByText('1 watching').waitFor();

    const played: string[] = [];
    async function play(uci: string, san: string, piece: string) {
      const isWhites = played.length % 2 === 0;
      await (isWhites ? dragMove(white, uci) : clickMove(black, uci));
      played.push(san);
      await expectMoves(everyone, played.join(' '));
      await expectPiece(spectator, uci.slice(2), `${isWhites ? 'white' : 'black'} ${piece}`);
    }

    await play('e2e4', 'e4', 'pawn');
    await play('e7e5', 'e5', 'pawn');
    await play('f1c4', 'Bc4', 'bishop');
    await black.reload();
    await expectMoves([black], 'e4 e5 Bc4');
    await play('b8c6', 'Nc6', 'knight');

    hall().excuse(/WebSocket connection|net::ERR_/);
    await hall().server.kill();
    for (const page of everyone) await page.getByText('Connection lost').waitFor();
    await hall().server.restart();
    for (const page of everyone) await page.getByText('Connection lost').waitFor({ state: 'detached' });

    await play('d1h5', 'Qh5', 'queen');
    await play('g8f6', 'Nf6', 'knight');
    await play('h5f7', 'Qxf7#', 'queen');

    await white.getByRole('heading', { name: 'You win!' }).waitFor();
    expect(await notesPlayed(white)).toBeGreaterThanOrEqual(played.length);
    for (const page of [black, spectator]) await page.getByRole('heading', { name: 'White wins' }).waitFor();
    expect(await square(spectator, 'e8').getAttribute('aria-label')).toBe('e8, Black king, in check');
    await spectator.getByRole('img', { name: 'Captured: Black pawn' }).waitFor();
    await spectator
      .locator('.announcements')
      .getByText('White queen from h5 takes on f7. Checkmate.')
      .waitFor();
  });

  test('has takebacks, draw offers, and a rematch with the colours swapped', async () => {
    const table = await hall().startGame();
    const { white, black, url } = table;
    await playOut(table, 'e2e4 e7e5 g1f3');

    await button(white, 'Takeback').click();
    await button(black, 'Accept').click();
    await expectMoves([white, black], 'e4 e5');
    await expectPiece(white, 'g1', 'white knight');

    await button(white, 'Offer draw').click();
    await button(black, 'Decline').click();
    await white.getByText('The draw was declined.').waitFor();
    await button(black, 'Offer draw').click();
    await confirm(white, 'Accept', 'Agree to the draw');
    await black.getByRole('heading', { name: 'Draw' }).waitFor();

    await button(white, 'Rematch').click();
    await button(black, 'Accept').click();
    for (const page of [white, black]) await page.waitForURL((address) => address.href !== url);
    await black.getByText('Your move', { exact: true }).waitFor();
    await playOut({ ...table, white: black, black: white }, 'd2d4');

    // Coming back to the old game offers the rematch, and does not bounce there.
    await white.goBack();
    await white.getByRole('link', { name: 'Go to the rematch' }).waitFor();
  });

  test('can be aborted at first, and later resigned after a question', async () => {
    const table = await hall().startGame();
    const { white, black } = table;
    await confirm(black, 'Abort');
    await white.getByRole('heading', { name: 'No result' }).waitFor();

    const next = await hall().startGame({ host: white });
    await playOut(next, 'e2e4 e7e5');
    await button(white, 'Resign').click();
    await white.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await next.black.getByText('White resigned.', { exact: true }).waitFor();
  });

  test('shows a move whose packet is lost as pending, and commits it once', async () => {
    const host = await hall().newVisitor(MOVING);
    let isLosing = true;
    await host.routeWebSocket(/socket\.io/, (page) => {
      const server = page.connectToServer();
      page.onMessage((message) => {
        if (!isLosing || !String(message).includes('"act"')) server.send(message);
      });
    });
    const { white, black } = await hall().startGame({ host });

    await clickMove(white, 'e2e4');
    await white.locator('[data-square="e4"][data-piece="white pawn"][data-pending]').waitFor();
    await white.getByText('Sending your move…').waitFor();
    await expectMoves([black], '');
    isLosing = false;
    await expectMoves([white, black], 'e4');
  });

  test('takes a move back off the board when the server refuses it', async () => {
    const host = await hall().newVisitor(MOVING);
    await host.routeWebSocket(/socket\.io/, (page) => {
      const server = page.connectToServer();
      page.onMessage((message) => server.send(String(message).replace('e2e4', 'a1a4')));
    });
    const { white } = await hall().startGame({ host });
    await clickMove(white, 'e2e4');
    await white.getByText('Another piece is in the way.').waitFor();
    await expectPiece(white, 'e2', 'white pawn');
    await expectMoves([white], '');
  });
});
