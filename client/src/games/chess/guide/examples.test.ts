import { isRefusal } from '@turnhall/shared/contract/game';
import { isInCheck } from '@turnhall/shared/games/chess/attacks';
import { endingOf } from '@turnhall/shared/games/chess/ending';
import { parseFen, START_FEN } from '@turnhall/shared/games/chess/fen';
import { restoreFen } from '@turnhall/shared/games/chess/fen-codec';
import { isLegal } from '@turnhall/shared/games/chess/generate';
import { parseUci } from '@turnhall/shared/games/chess/move';
import { parseMove } from '@turnhall/shared/games/chess/parse-move';
import { roleOf } from '@turnhall/shared/games/chess/piece';
import { parseSquare } from '@turnhall/shared/games/chess/square';
import { expect, test } from 'vitest';
import { KING_EXAMPLES, PIECE_EXAMPLES, SPECIAL_EXAMPLES, TYPED_MOVES } from './examples.ts';
import { quietMovesToDraw, repetitionsToDraw, worthOf } from './figures.ts';

test.each(Object.entries(PIECE_EXAMPLES))(
  'the %s is shown in a possible position',
  (role, { fen, from = '' }) => {
    expect(isRefusal(parseFen(fen))).toBe(false);
    expect(roleOf(restoreFen(fen, 'standard').at(parseSquare(from)))).toBe(role);
  },
);

test.each(Object.entries(SPECIAL_EXAMPLES))(
  '%s is legal by the standard rules alone',
  (_name, { fen, move }) => {
    const isLegalBy = (rules: 'standard' | 'original') => {
      const position = parseFen(fen, rules);
      return !isRefusal(position) && isLegal(position, parseUci(move));
    };
    expect([isLegalBy('standard'), isLegalBy('original')]).toEqual([true, false]);
  },
);

test('each of the king’s fates is what it is called', () => {
  const { check, checkmate, stalemate, capture } = KING_EXAMPLES;
  const checked = restoreFen(check.fen, 'standard');
  expect([isInCheck(checked), endingOf(checked)]).toEqual([true, undefined]);
  expect(endingOf(restoreFen(checkmate.fen, 'standard'))?.reason).toBe('checkmate');
  expect(endingOf(restoreFen(stalemate.fen, 'standard'))?.reason).toBe('stalemate');
  const position = restoreFen(capture.fen, 'original');
  expect(isLegal(position, parseUci(capture.move))).toBe(true);
  position.make(parseUci(capture.move));
  expect(endingOf(position)?.reason).toBe('king-captured');
});

test.each(TYPED_MOVES)('%s can be typed', (text) => {
  expect(parseMove(restoreFen(START_FEN, 'standard'), text)).toBeTypeOf('number');
});

test('trying the rules finds their figures', () => {
  expect((['queen', 'rook', 'bishop', 'knight', 'pawn'] as const).map(worthOf)).toEqual([9, 5, 3, 2.5, 1]);
  expect([repetitionsToDraw('standard'), quietMovesToDraw('original')]).toEqual([3, 50]);
});
