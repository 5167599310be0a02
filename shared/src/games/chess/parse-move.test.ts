import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRefusal } from '../../contract/game.ts';
import { legalMoves, playMove } from './board.ts';
import { parseFen, START_FEN } from './fen.ts';
import { accepted } from './fixtures.test-kit.ts';

/** White can castle both ways, promote on b8 and a8, take en passant on d6, and take on g4. */
const BUSY = 'r3k3/1P6/8/3pP3/6p1/7P/8/R3K2R w KQ d6 0 2';
const PAWN_AND_BISHOP = '7k/8/8/8/8/2n5/1P1B4/7K w - - 0 1';

function meaning(fen: string, text: string): string {
  const played = playMove(accepted(parseFen(fen)), text);
  return isRefusal(played) ? played.reason : played.uci;
}

// biome-ignore format: one move a row
const SPELLINGS: [fen: string, uci: string, texts: string[]][] = [
  [START_FEN, 'e2e4', ['e2e4', 'e2 e4', 'e2-e4', 'E2E4', 'e4', 'E4', 'Pe4', ' e2  e4\n', 'e2–e4', 'e2 → e4']],
  [START_FEN, 'e2e4', ['ｅ２ｅ４', 'e2\u00a0e4', '\ufeffe4', '1. e4', '1.e4!?', 'e2 to e4', 'e2,e4', '♟️e4']],
  [START_FEN, 'g1f3', ['Nf3', 'nf3', 'NF3', 'Ng1f3', 'Ng1-f3', 'Ngf3', 'N1f3', '♘f3', '♞f3', 'Nf3+', 'Nf3 !!']],
  [START_FEN, 'b2b4', ['b4', 'B4', 'b2b4', 'B2B4', 'B2b4', 'B2 b4']],
  [START_FEN, 'b1c3', ['b1c3', 'B1C3', 'Nbc3', 'nb1c3']],
  [BUSY, 'h3g4', ['hxg4', 'hg4', 'h×g4', 'h:g4', 'HXG4', 'h3xg4', 'xg4']],
  [BUSY, 'e5d6', ['exd6', 'exd6 e.p.', 'exd6e.p.', 'exd6ep', 'exd6+ e.p.', 'exd6 e.p.+', 'e5d6']],
  [BUSY, 'b7b8q', ['b7b8q', 'B7B8Q', 'b8=Q', 'b8Q', 'b8q', 'b8=Q+', 'b8(Q)', 'b8/Q', 'b7 b8 q', 'b8=♕']],
  [BUSY, 'b7a8b', ['bxa8=B', 'bxa8b', 'ba8B', 'b7a8b']],
  [BUSY, 'e1g1', ['O-O', '0-0', 'o-o', 'OO', 'O–O', 'О-О', 'Ｏ－Ｏ', 'O-O+', '0-0#', 'e1g1', 'e1h1', 'Ke1g1']],
  [BUSY, 'e1c1', ['O-O-O', '0-0-0', 'o-o-o', '000', '2. 0-0-0', 'e1c1', 'e1a1']],
];

test.each(SPELLINGS.flatMap(([fen, uci, texts]) => texts.map((text) => [text, uci, fen] as const)))(
  '%j is read as %s',
  (text, uci, fen) => expect(meaning(fen, text)).toBe(uci),
);

test('exact SAN tells the b-pawn from the bishop by letter case', () => {
  expect(meaning(PAWN_AND_BISHOP, 'bxc3')).toBe('b2c3');
  expect(meaning(PAWN_AND_BISHOP, 'Bxc3')).toBe('d2c3');
});

test('any other spelling that fits both the b-pawn and the bishop is ambiguous', () => {
  expect(meaning(PAWN_AND_BISHOP, 'bc3')).toBe('ambiguous');
  expect(meaning(PAWN_AND_BISHOP, 'BXC3')).toBe('ambiguous');
});

test('a b in the wrong case is forgiven where only one piece fits', () => {
  expect(meaning('7k/8/8/8/8/2n5/3B4/7K w - -', 'bxc3')).toBe('d2c3');
  expect(meaning('7k/8/8/8/8/2n5/1P6/7K w - -', 'Bxc3')).toBe('b2c3');
  expect(meaning(PAWN_AND_BISHOP, 'be3')).toBe('d2e3');
});

test('the b-pawn never goes in place of a pinned or blocked bishop', () => {
  expect(meaning('7k/8/8/8/2p5/1P6/4P3/5B1K w - -', 'Bc4')).toBe('path-blocked');
  expect(meaning('3r3k/8/8/8/8/2p5/1P1B4/3K4 w - -', 'Bxc3')).toBe('king-in-check');
});

test('the bishop never goes in place of a pawn whose squares were named', () => {
  for (const text of ['b2b4', 'B2B4', 'B2 b4']) {
    expect(meaning('7k/8/8/8/8/1p6/1P1B4/7K w - -', text)).toBe('path-blocked');
  }
});

test('any text gives a legal move or a refusal, and leaves the position as it was', () => {
  const position = accepted(parseFen(BUSY));
  const nearMoves = fc.string({ unit: fc.constantFrom(...'abehix01289KQRBNPO-=+ '), maxLength: 7 });
  fc.assert(
    fc.property(fc.oneof(nearMoves, fc.string({ unit: 'binary' })), (text) => {
      const played = playMove(position, text);
      return isRefusal(played) || legalMoves(position).includes(played.uci);
    }),
    { seed: 1, numRuns: 5000 },
  );
  expect(position).toEqual(parseFen(BUSY));
});
