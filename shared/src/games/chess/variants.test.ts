import { describe, expect, test } from 'vitest';
import { checkedKing, legalMoves, playMove } from './board.ts';
import { endingOf, endingOnTime } from './ending.ts';
import { placePieces } from './fen-codec.ts';
import { accepted, reasonOf } from './fixtures.test-kit.ts';
import { findImpossibility } from './impossibility.ts';
import { BLACK } from './piece.ts';
import { Position } from './position.ts';
import { RULES, VARIANTS, type Variant } from './variants.ts';

/** White is to move. */
function positionIn(variant: Variant, board: string): Position {
  const position = new Position(variant);
  placePieces(position, board);
  return position;
}

const after = (position: Position, move: string) => accepted(playMove(position, move)).position;

/** For each property, what a player would see if it held. */
const SIGNS = {
  hasCheck(variant: Variant) {
    const position = positionIn(variant, '4r2k/8/8/8/8/8/P7/4K3');
    return [
      checkedKing(position) === 'e1',
      !legalMoves(position).includes('a2a3'),
      !legalMoves(position).includes('e1e2'),
      findImpossibility(positionIn(variant, '7k/8/8/8/8/8/8/8')) === 'fen-kings',
    ];
  },
  hasCastling(variant: Variant) {
    const position = positionIn(variant, '4k3/8/8/8/8/8/8/4K2R');
    return ['e1g1', 'e1h1'].map((move) => reasonOf(playMove(position, move)) === 'cannot-castle');
  },
  hasEnPassant(variant: Variant) {
    return [legalMoves(after(positionIn(variant, '4k3/8/8/8/3p4/8/4P3/4K3'), 'e4')).includes('d4e3')];
  },
  hasPromotion(variant: Variant) {
    const position = positionIn(variant, '8/P7/7k/8/8/8/8/4K3');
    return [
      legalMoves(position).includes('a7a8q'),
      reasonOf(playMove(position, 'a8')) === 'promotion-needed',
      findImpossibility(positionIn(variant, 'P7/8/7k/8/8/8/8/4K3')) === 'fen-pawn-rank',
    ];
  },
  drawsByMaterial(variant: Variant) {
    return [
      endingOf(positionIn(variant, '4k3/8/8/8/8/8/8/4K3'))?.reason === 'insufficient-material',
      endingOnTime(positionIn(variant, 'q3k3/8/8/8/8/8/8/4K3'), BLACK).winner === undefined,
    ];
  },
};
const PROPERTIES = Object.keys(SIGNS) as (keyof typeof SIGNS)[];

describe.each(RULES)('a variant made from the %s rules', (rules) => {
  test.each(PROPERTIES)('with the opposite %s differs in that alone', (changed) => {
    const variant: Variant = { ...VARIANTS[rules], [changed]: !VARIANTS[rules][changed] };
    for (const property of PROPERTIES) {
      expect(SIGNS[property](variant), property).not.toContain(!variant[property]);
    }
  });
});

describe('without check, but with the special moves', () => {
  const mixed: Variant = { ...VARIANTS.standard, hasCheck: false };

  test('a king may castle across an attack', () => {
    const canCastle = (variant: Variant) => {
      const position = positionIn(variant, '4kr2/8/8/8/8/8/8/4K2R');
      position.castling = 1;
      return legalMoves(position).includes('e1g1');
    };
    expect([mixed, VARIANTS.standard].map(canCastle)).toEqual([true, false]);
  });

  test('a capture en passant may expose the king', () => {
    const canCapture = (variant: Variant) =>
      legalMoves(after(positionIn(variant, '8/8/8/8/k2p3R/8/4P3/4K3'), 'e4')).includes('d4e3');
    expect([mixed, VARIANTS.standard].map(canCapture)).toEqual([true, false]);
  });
});

test.each(RULES)('the PGN tag written for the %s rules is read as them alone', (rules) => {
  const tag = VARIANTS[rules].pgnTag ?? '';
  expect(RULES.filter((other) => VARIANTS[other].pgnTagPattern.test(tag))).toEqual([rules]);
});
