import { expect, test } from 'vitest';
import { stageTable } from './staging.ts';
import {
  button,
  clickMove,
  describeInBrowser,
  dragMove,
  expectMoves,
  expectPiece,
  MOVING,
  PHONE,
  playOut,
  square,
} from './support.ts';

const ENDGAME = '8/P6k/7p/8/8/8/8/4K2R w K - 0 1';

describeInBrowser(
  'the board',
  (hall) => {
    test('shows where a piece can go, and says why it cannot be dropped elsewhere', async () => {
      const { white } = await stageTable(hall());
      await square(white, 'g1').click();
      const targets = () =>
        white.locator('[data-target]').evaluateAll((all) => all.map((one) => one.dataset.square));
      await expect.poll(targets).toEqual(['f3', 'h3']);
      await square(white, 'g1').click();
      await expect.poll(targets).toEqual([]);

      await dragMove(white, 'f1c4');
      await white.getByText('Another piece is in the way.').waitFor();
      await expectPiece(white, 'f1', 'white bishop');
    });

    test('castles when the king is dropped on the rook, and asks what a pawn becomes', async () => {
      const { white, black } = await stageTable(hall(), ENDGAME);
      await dragMove(white, 'e1h1');
      await expectMoves([white, black], 'O-O');
      await dragMove(black, 'h6h5');
      await expectMoves([white], 'O-O h5');

      await dragMove(white, 'a7a8');
      await button(white, 'White queen').press('Escape');
      await white.getByRole('dialog').waitFor({ state: 'detached' });
      await clickMove(white, 'a7a8');
      await button(white, 'White knight').click();
      await expectMoves([white, black], 'O-O h5 a8=N');
    });

    test('plays a premove at once, and drops one that turns out illegal', async () => {
      const { white, black } = await stageTable(hall());
      await dragMove(black, 'd7d5');
      await black.getByText('Premove set: d7–d5').waitFor();
      await clickMove(white, 'e2e4');
      await expectMoves([white, black], 'e4 d5');

      await clickMove(black, 'd5e4');
      await black.getByText('Premove set: d5–e4').waitFor();
      await clickMove(white, 'e4e5');
      await black.getByText('Your move', { exact: true }).waitFor();
      await expectMoves([white, black], 'e4 d5 e5');
      expect(await black.locator('[data-premove]').count()).toBe(0);
    });

    test('asks what a premoved pawn becomes, and waits through the reply for the answer', async () => {
      const { white, black } = await stageTable(hall(), '8/PP5k/7p/8/8/8/8/4K3 b - - 0 1');
      await clickMove(white, 'a7a8');
      await button(white, 'White knight').click();
      await white.getByText('Premove set: a7–a8').waitFor();
      await clickMove(black, 'h6h5');
      await expectMoves([white, black], 'h5 a8=N');

      await clickMove(white, 'b7b8');
      await clickMove(black, 'h5h4');
      await expectMoves([white], 'h5 a8=N h4');
      await white.keyboard.press('r');
      await expectMoves([white, black], 'h5 a8=N h4 b8=R');
    });

    test('takes typed moves, and words their refusals', async () => {
      const { white, black } = await stageTable(hall());
      const field = white.getByLabel('Type a move');
      await field.fill('e2d3');
      await field.press('Enter');
      await white.getByText('A pawn goes diagonally only to capture.').waitFor();
      await field.fill('Nf3');
      await field.press('Enter');
      await expectMoves([white, black], 'Nf3');
      await field.fill('e4');
      await field.press('Enter');
      await white.getByText('It is not your turn.').waitFor();
    });

    test('is played by keyboard, and says each move', async () => {
      const { white, black } = await stageTable(hall());
      await white.locator('[data-square][tabindex="0"]').focus();
      for (const key of ['ArrowLeft', 'Enter', 'ArrowUp', 'ArrowUp', 'Space'])
        await white.keyboard.press(key);
      await expectMoves([white, black], 'd4');
      await black.locator('[aria-live]').getByText('White pawn from d2 to d4. Your move').waitFor();
    });

    test('steps through the moves, and flips', async () => {
      const table = await stageTable(hall());
      const { white } = table;
      await playOut(table, 'e2e4 e7e5 g1f3 b8c6');
      await button(white, 'e5').click();
      await expectPiece(white, 'f3', null);
      await white.keyboard.press('ArrowLeft');
      await expectPiece(white, 'e5', null);
      await button(white, 'Starting position').click();
      await expectPiece(white, 'e2', 'white pawn');
      expect(await white.locator('[data-movable]').count()).toBe(0);
      await button(white, 'Back to the game').click();
      await expectPiece(white, 'c6', 'black knight');

      await button(white, 'Flip the board').click();
      await expect.poll(() => white.getByRole('gridcell').first().getAttribute('data-square')).toBe('h1');
      await dragMove(white, 'f1b5');
      await expectMoves([table.black], 'e4 e5 Nf3 Nc6 Bb5');
    });

    test('fits a phone with both clocks, and is played by touch', async () => {
      const { white, black } = await hall().startGame({ fen: ENDGAME, host: await hall().newVisitor(PHONE) });
      const clocks = await white.getByRole('timer').all();
      expect(clocks).toHaveLength(2);
      for (const part of [white.getByRole('grid'), ...clocks]) {
        const { top, bottom } = await part.evaluate((element) => element.getBoundingClientRect().toJSON());
        expect(top).toBeGreaterThanOrEqual(0);
        expect(bottom).toBeLessThanOrEqual(PHONE.viewport.height);
      }
      await square(white, 'a7').tap();
      await square(white, 'a8').tap();
      await button(white, 'White rook').tap();
      await expectMoves([white, black], 'a8=R');
    });
  },
  { device: MOVING },
);
