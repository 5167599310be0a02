import { expect, test } from 'vitest';
import { button, clickMove, describeInBrowser, expectMoves, expectPiece, playOut } from './support.ts';

describeInBrowser('capture-the-king chess', (hall) => {
  test('has no castling, promotion or check, and ends when a king is taken', async () => {
    const white = await hall().visit('/');
    await button(white, 'New game: Chess').click();
    await white.getByRole('radio', { name: 'White' }).check();
    await white.getByRole('radio', { name: 'Capture the king' }).check();
    await white.getByText('Take the king to win.').waitFor();
    await white.getByText('Start from another position').click();
    await white.getByLabel('Position (FEN)').fill('4k3/P7/8/8/8/8/8/4K2R w K - 0 1');
    await button(white, 'Open the table').click();
    await white.getByRole('heading', { name: 'Waiting for an opponent' }).waitFor();
    const table = { white, black: await hall().visit(white.url()), url: white.url() };
    await button(table.black, 'Play as Black').click();

    await white.getByRole('textbox', { name: 'Type a move' }).fill('O-O');
    await white.keyboard.press('Enter');
    await white.locator('.move-field [aria-invalid="true"]').waitFor();
    await playOut(table, 'a7a8 e8f8 h1f1 f8f7');
    expect(await white.locator('.turn-status').textContent()).toBe('Your move');
    await clickMove(white, 'f1f7');
    await expectMoves([white, table.black], 'a8 Kf8 Rf1 Kf7 Rxf7');
    await table.black.locator('.ending', { hasText: 'The king was captured.' }).waitFor();
    await expectPiece(white, 'a8', 'white pawn');
    expect(await button(white, 'Play from here').isDisabled()).toBe(true);

    await button(white, 'Previous move').click();
    await button(white, 'Copy this position (FEN)').click();
    expect(await white.getByLabel('Position (FEN)', { exact: true }).inputValue()).toBe(
      'P7/5k2/8/8/8/8/8/4KR2 w - - 3 3',
    );
    // As on plain HTTP.
    await white.evaluate('delete Navigator.prototype.clipboard');
    await button(white, 'Copy').click();
    await white.getByText('FEN copied.').waitFor();
  });
});
