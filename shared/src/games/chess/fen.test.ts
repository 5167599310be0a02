import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRefusal } from '../../contract/game.ts';
import { chess as en } from '../../languages/en/chess.ts';
import { legalMoves } from './board.ts';
import { type FenFault, makeFen, parseFen, START_FEN } from './fen.ts';
import { restoreFen } from './fen-codec.ts';
import { accepted, PERFT_POSITIONS, randomGame, stateAt } from './fixtures.test-kit.ts';
import { RULES } from './variants.ts';

const anyRules = fc.constantFrom(...RULES);
const anyFen = fc.constantFrom(...PERFT_POSITIONS.map(([, fen]) => fen));

test.each([
  ['odd white space', `\t ${START_FEN.replaceAll(' ', ' \u00a0')}\r\n`],
  ['a byte order mark', `\ufeff${START_FEN}`],
  ['quotes', `"${START_FEN}"`],
  ['curly quotes', `“${START_FEN}”`],
  ['a PGN tag around it', `[FEN "${START_FEN}"]`],
  ['a label', `FEN: ${START_FEN}`],
  ['an en dash', START_FEN.replace('-', '–')],
  ['underscores', START_FEN.replaceAll(' ', '_')],
  ['no counters', START_FEN.replace(' 0 1', '')],
  ['a move number of 0', START_FEN.replace(' 0 1', ' 0 0')],
  ['shuffled rights', START_FEN.replace('KQkq', 'kqQK')],
])('a FEN with %s is read', (_what, text) => {
  expect(makeFen(accepted(parseFen(text)))).toBe(START_FEN);
});

test('rights and an en passant square that the board does not bear out are dropped', () => {
  expect(stateAt('4k2r/8/8/4P3/8/8/8/R2K4 w KQkq d6').fen).toBe('4k2r/8/8/4P3/8/8/8/R2K4 w k - 0 1');
});

test.each<[FenFault, string]>([
  ['fen-fields', ' '],
  ['fen-fields', `${START_FEN} 7`],
  ['fen-ranks', 'k7/8/8/8/8/8/7K w - -'],
  ['fen-rank-length', 'k7/9/8/8/8/8/8/7K w - -'],
  ['fen-piece', 'k7/8/8/3X4/8/8/8/7K w - -'],
  ['fen-turn', START_FEN.replace(' w ', ' x ')],
  ['fen-castling', START_FEN.replace('KQkq', 'KQxq')],
  ['fen-en-passant', START_FEN.replace('-', 'e4')],
  ['fen-counters', START_FEN.replace(' 0 1', ' 0.5 1')],
  ['fen-counters', START_FEN.replace(' 0 1', ' 0 99999999999999999999')],
  ['fen-kings', '8/8/8/8/8/8/8/7K w - -'],
  ['fen-pawn-rank', 'k7/8/8/8/8/8/8/P6K w - -'],
  ['fen-too-many-pawns', 'k7/8/8/8/8/P7/PPPPPPPP/7K w - -'],
  ['fen-too-many-pieces', 'k7/8/8/8/8/N7/PPPPPPPP/RNBQKBNR w - -'],
  ['fen-waiting-side-in-check', 'kK6/8/8/8/8/8/P7/8 w - -'],
  ['fen-impossible-check', 'k7/8/8/8/8/3n1n2/8/4K3 w - -'],
  ['fen-impossible-check', 'k7/8/8/8/8/8/8/r3K2r w - -'],
  ['fen-impossible-check', 'k3r3/8/8/b7/8/5n2/8/4K3 w - -'],
])('%s is the fault of %j', (reason, text) => {
  expect(parseFen(text)).toEqual({ reason, message: en[`refusal.${reason}`] });
});

test('every FEN of a game is read back as the same position', () => {
  fc.assert(
    fc.property(anyFen, anyRules, fc.nat(), (fen, rules, seed) => {
      for (const { after } of randomGame(stateAt(fen, rules), seed)) {
        const position = accepted(parseFen(after.fen, rules));
        expect(makeFen(position)).toBe(after.fen);
        expect(JSON.stringify(restoreFen(after.fen, rules))).toBe(JSON.stringify(position));
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a mangled FEN gives a playable position or a refusal, and never throws', () => {
  const letter = fc.oneof(
    fc.constantFrom(...'KQRBNPkqrbnp0189/ -w', ''),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(80), fc.nat(2), letter), { maxLength: 3 });
  fc.assert(
    fc.property(anyFen, anyRules, edits, (fen, rules, changes) => {
      const text = changes.reduce(
        (old, [at, cut, added]) => old.slice(0, at) + added + old.slice(at + cut),
        fen,
      );
      const position = parseFen(text, rules);
      if (isRefusal(position)) return position.message === en[`refusal.${position.reason}`];
      const again = accepted(parseFen(makeFen(position), rules));
      return legalMoves(again).join() === legalMoves(position).join();
    }),
    { seed: 1, numRuns: 5000 },
  );
});
