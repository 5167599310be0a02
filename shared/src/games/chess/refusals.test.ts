import { expect, test } from 'vitest';
import { chess as en } from '../../languages/en/chess.ts';
import { playMove } from './board.ts';
import { parseFen, START_FEN } from './fen.ts';
import { accepted } from './fixtures.test-kit.ts';
import { MOVE_FAULTS, type MoveFault } from './refusals.ts';

const PAWNS = '4k3/8/8/8/4p3/2n1P3/P1PP4/4K3 w - -';
const PINNED = '4r2k/8/8/8/8/8/4B3/4K3 w - -';
const PROMOTING = 'r6k/1P6/8/8/8/8/8/K7 w - -';

const REFUSED: [what: string, reason: MoveFault, fen: string, texts: string[]][] = [
  ['another language’s letter', 'piece-letter', START_FEN, ['Ff4', 'Cc3', 'Sf3', 'CC3', '1. Dd4']],
  [
    'a square off the board',
    'bad-square',
    START_FEN,
    ['i2i4', 'e2e9', 'e0e4', 'e2 e10', 'Nf9', 'z4', 'q2 e4', 'k2e4'],
  ],
  ['a square off the board, from an empty one', 'bad-square', START_FEN, ['e4e9']],
  ['an empty source', 'no-piece', START_FEN, ['e4e5', 'e4e4', 'Ne4f6']],
  ['a piece that is not there', 'no-piece', PAWNS, ['Qd4', 'h3', 'Nd2d3']],
  ["the opponent's piece, however it goes", 'not-your-piece', START_FEN, ['e7e5', 'e7e1', 'Ng8f6']],
  [
    'a move of the wrong shape',
    'cannot-move-that-way',
    START_FEN,
    ['e2e5', 'e5', 'Nd4', 'Bc3', 'a1b3', 'e2e4q'],
  ],
  ['staying put', 'cannot-move-that-way', START_FEN, ['e2e2', 'a1a1', 'e1e1']],
  ["a wrong shape onto one's own piece", 'cannot-move-that-way', START_FEN, ['b1b2', 'e2e1']],
  ['a late double step', 'cannot-move-that-way', PAWNS, ['e3e5']],
  ['a pawn straight onto a piece', 'pawn-needs-empty-square', PAWNS, ['e3e4', 'e4', 'c3']],
  [
    "a pawn straight onto one's own piece",
    'pawn-needs-empty-square',
    '4k3/8/8/8/8/N7/P7/4K3 w - -',
    ['a2a3'],
  ],
  ['a pawn diagonally onto nothing', 'pawn-needs-capture', START_FEN, ['e2d3', 'exd3']],
  ["taking one's own piece", 'own-piece-on-target', PAWNS, ['d2e3', 'Kd2']],
  ["taking one's own piece behind another", 'own-piece-on-target', START_FEN, ['a1c1', 'Nd2', 'e1g1']],
  ['a slide through a piece', 'path-blocked', START_FEN, ['a1a3', 'Bc4', 'Qh5', 'd1d7']],
  ['a double step over a piece', 'path-blocked', PAWNS, ['c2c4', 'c4']],
  ['a blocked move of a pinned piece', 'path-blocked', '4r2k/8/8/8/8/3P4/4B3/4K3 w - -', ['Bc4']],
  ['leaving a pin', 'king-in-check', PINNED, ['e2d3', 'Bd3']],
  ['a step into attack', 'king-in-check', PAWNS, ['Kd1', 'e1e2']],
  ['a promotion that ignores a check', 'king-in-check', PROMOTING, ['b8=Q', 'b7b8']],
  ['castling through pieces', 'cannot-castle', START_FEN, ['O-O', 'O-O-O', 'e1h1']],
  ['castling without the right', 'cannot-castle', '4k3/8/8/8/8/8/8/R3K2R w - -', ['O-O', 'e1g1', 'e1c1']],
  ['castling through attack', 'cannot-castle', '4kr2/8/8/8/8/8/8/4K2R w K -', ['O-O', 'e1g1']],
  ["castling with a rook on the king's square", 'cannot-castle', 'k7/8/8/8/8/8/K7/4R3 w - -', ['O-O']],
  ['a promotion without a proper piece', 'promotion-needed', PROMOTING, ['b7a8', 'bxa8', 'bxa8=K', 'b7a8p']],
  ['a move that two pieces could make', 'ambiguous', 'k7/8/8/8/8/8/4N3/1N2K3 w - -', ['Nc3', 'nc3']],
  [
    'text that is no move',
    'unreadable',
    START_FEN,
    ['', ' ', '--', '0000', 'hello', 'e', 'e2e4e5', 'e4'.repeat(999)],
  ],
];

test.each(REFUSED)('%s is refused as %s', (_what, reason, fen, texts) => {
  for (const text of texts) {
    expect(playMove(accepted(parseFen(fen)), text), text).toEqual({
      reason,
      message: en[`refusal.${reason}`],
    });
  }
});

test('each reason is tested, in order of precedence, and has a sentence of its own', () => {
  expect([...new Set(REFUSED.map(([, reason]) => reason))]).toEqual(MOVE_FAULTS);
  expect(new Set(MOVE_FAULTS.map((reason) => en[`refusal.${reason}`])).size).toBe(MOVE_FAULTS.length);
});
