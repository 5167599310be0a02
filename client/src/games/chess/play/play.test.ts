import { START_FEN } from '@turnhall/shared/games/chess/fen';
import { describe, expect, test } from 'vitest';
import { slidesBetween } from '../board/slides.ts';
import { replay } from './line.ts';
import { legalTargets, premoveAsMove, premoveTargets, resolveCastling } from './targets.ts';

const CASTLES = 'r3k2r/8/8/8/8/8/8/R3K2R w K - 0 1';

/** A number among the moves is a takeback of that many. */
function reach(fen: string, ...steps: (string | number)[]) {
  const events = steps.map((step) =>
    typeof step === 'string' ? { type: 'move', uci: step } : { type: 'takeback', plies: step },
  );
  const line = replay({ fen, rules: 'standard' }, events);
  if (!line) throw new Error('These moves cannot be played.');
  return line.latest;
}

describe('the line of a game', () => {
  test('loses the moves that were taken back, and their captures', () => {
    expect(reach(START_FEN, 'e2e4', 'd7d5', 'e4d5', 2, 'c7c5')).toMatchObject({
      ply: 2,
      move: { seat: 'black', san: 'c5' },
      captured: [],
    });
  });

  test('counts a pawn taken en passant, and not one that was promoted', () => {
    const { captured } = reach('4k3/P2p4/8/4P3/8/8/8/4K3 b - - 0 1', 'd7d5', 'e5d6', 'e8d7', 'a7a8q');
    expect(captured).toEqual([{ color: 'black', role: 'pawn' }]);
  });
});

describe('castling', () => {
  test('can be done by putting the king on the rook, on a side where it is legal', () => {
    const { position } = reach(CASTLES);
    expect(legalTargets(position, 'e1')).toContain('h1');
    expect(legalTargets(position, 'e1')).not.toContain('a1');
    expect(resolveCastling(position, { from: 'e1', to: 'h1' })).toEqual({ from: 'e1', to: 'g1' });
    expect(resolveCastling(position, { from: 'a1', to: 'h1' })).toEqual({ from: 'a1', to: 'h1' });
  });

  test('slides both pieces', () => {
    expect(slidesBetween(reach(CASTLES).pieces, reach(CASTLES, 'e1g1').pieces)).toEqual([
      { from: 'h1', to: 'f1' },
      { from: 'e1', to: 'g1' },
    ]);
  });
});

describe('a premove', () => {
  test('may go through pieces and onto them', () => {
    const { position, pieces } = reach(START_FEN);
    expect(premoveTargets(position, pieces, 'e7').sort()).toEqual(['d6', 'e5', 'e6', 'f6']);
    expect(premoveTargets(position, pieces, 'g8').sort()).toEqual(['e7', 'f6', 'h6']);
    expect(premoveTargets(position, pieces, 'a8')).toHaveLength(14);
  });

  test('may castle only with the right to', () => {
    const { position, pieces } = reach(CASTLES);
    expect(premoveTargets(position, pieces, 'e1')).toContain('g1');
    expect(premoveTargets(position, pieces, 'e8')).not.toContain('g8');
  });

  test('is played only if it turns out legal, and promotes to the piece that was chosen', () => {
    const { position } = reach('4k3/P7/8/8/8/8/8/4K3 w - - 0 1');
    expect(premoveAsMove(position, { from: 'a7', to: 'a8', letter: 'n' })).toBe('a7a8n');
    expect(premoveAsMove(position, { from: 'a7', to: 'b8', letter: 'n' })).toBeUndefined();
  });
});
