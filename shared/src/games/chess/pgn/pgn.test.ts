import { Chess } from 'chess.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { noChance, pick, seededChance } from '../../../chance/chance.ts';
import cases from '../chess.cases.json';
import { chess } from '../game.ts';
import { pgn } from './format.ts';

const read = (text) => [...pgn.read(text)].filter(Boolean).map(({ check }) => check());
const sans = ({ steps }) => steps.map(({ events }) => events[0].san).join(' ');
const briefly = (text) =>
  read(text).map((game) =>
    game.reason ? `${game.reason} ${game.line} ${game.move ?? ''}`.trim() : sans(game),
  );

test.each(cases.filter(({ kind }) => kind === 'pgn'))(
  '$id: $why',
  ({ pgn: text, expect: { accepted, fen, plies } }) => {
    expect(read(text)).toMatchObject([
      accepted ? { summary: { fen, plies } } : { reason: expect.any(String), line: 3 },
    ]);
  },
);

test.each([
  ['no results or blank lines', '[Event "a"]\n1. e4\n[Event "b"]\n1. d4', ['e4', 'd4']],
  ['no tags', '1. e4 1-0 1. d4 ½-½\n1.c4 *', ['e4', 'd4', 'c4']],
  ['a game of tags alone', '[Event "a"]\n[Event "b"]\n1. e4', ['', 'e4']],
  ['old Mac line ends and a rest-of-line comment', '[Event "a"]\r\r1. e4 ; e5 {\r1... c5 *', ['e4 c5']],
  [
    'no numbers, odd numbers and remarks',
    'e4 1 … e5 2 Nf3 +- 2. ... Nc6$1 ± N 3.Bb5!? = *\u001a',
    ['e4 e5 Nf3 Nc6 Bb5'],
  ],
  ['a result that is repeated, and a last comment', '1. e4 1-0 1-0 {resigned}', ['e4']],
  ['a result and a tag inside a comment', '1. e4 {1-0 in\n[Event "x"]} e5 *', ['e4 e5']],
  ['an illegal move', '1. e4 e5\n2. Ke3 *\n\n1. d4 *', ['cannot-move-that-way 2 2. Ke3', 'd4']],
  ['a comment left open', '1. e4 {oh\n\n[Event "b"]\n1. d4 {fine} *', ['pgn-open-comment 1 1... {oh', 'd4']],
  ['a variation left open', '1. e4\n(1. d4 *\n[Event "b"]\n1. d4 *', ['pgn-open-variation 2 1...', 'd4']],
  ['a broken tag', '[FEN 8/8]\n1. e4 *\n1. d4 *', ['pgn-tag 1 [FEN 8/8]', 'd4']],
  ['an impossible position', '\n[FEN "8/8/8/8/8/8/8/8 w - - 0 1"]\n*', ['fen-kings 2']],
  ['another variant', '[Variant "Atomic"]\n1. e4 *', ['pgn-variant 1 Atomic']],
  ['a null move', '1. e4 0000 2. d4 *', ['pgn-null-move 1 1... 0000']],
  ['variations 100 deep', `1. e4 ${'('.repeat(100)}${')'.repeat(100)} e5 *`, ['e4 e5']],
  ['variations 101 deep', `1. e4 ${'('.repeat(101)}${')'.repeat(101)} e5 *`, ['pgn-too-deep 1 1...']],
  ['HTML line breaks and an odd tag name', '[Best? "yes"]<br /><br>1. e4<BR/>e5 *', ['e4 e5']],
  [
    'a game after one that is too deep',
    `1. e4 ${'('.repeat(999)} *\n[Event "b"]\n1. d4 *1. c4`,
    ['pgn-too-deep 1 1...', 'd4', 'c4'],
  ],
  ['nothing', ' \n{only a comment}\n', []],
])('a file with %s', (_, text, games) => {
  expect(briefly(text)).toEqual(games);
});

test('tags are read with their escapes, without them, and with curly quotes', () => {
  const [{ tags }] = read('[A "say \\"hi\\" \\\\"] [B "a "b" c"]\n[C "Cup \\"]\n[D “x”]\n[__proto__ "y"]\n*');
  expect(Object.entries(tags)).toEqual([
    ['A', 'say "hi" \\'],
    ['B', 'a "b" c'],
    ['C', 'Cup \\'],
    ['D', 'x'],
    ['__proto__', 'y'],
  ]);
});

test.each([
  ['1. f3 e5 2. g4 Qh4 0-1', { winner: 'black', reason: 'checkmate' }],
  ['1. f3 e5 2. g4 Qh4', { winner: 'black', reason: 'checkmate' }],
  ['[Result "1-0"] 1. e4', { winner: 'white', reason: 'recorded' }],
  ['[Termination "Time forfeit"] 1. e4 0–1', { winner: 'black', reason: 'timeout' }],
  ['1. e4 1/2-1/2', { reason: 'recorded' }],
  ['1. e4 *', { reason: 'unfinished' }],
])('%s ends as %j', (text, outcome) => {
  expect(read(text)[0].outcome).toEqual(outcome);
});

function randomRecord(seed, rules, names) {
  const chance = seededChance(seed);
  const fen = seed % 3 === 0 ? 'r3k2r/1P6/8/8/8/8/6p1/R3K2R b KQkq - 3 20' : undefined;
  const options = chess.options.parse({ rules, fen, clock: { initialSeconds: 4000, incrementSeconds: 2 } });
  let { state } = chess.setup(options, noChance);
  const steps = [];
  while (!state.outcome && steps.length < seed % 150) {
    const step = chess.apply(state, state.turn, pick(chance, chess.legal(state, state.turn)), noChance);
    steps.push({ events: step.events, clock: seed % 2 ? 1000 * chance.below(4000) : undefined });
    state = step.state;
  }
  const seats = { white: { player: { name: names[0] } }, black: { player: { name: names[1] } } };
  return { record: { room: 'ROOM', createdAt: 0, options, seats, steps, outcome: state.outcome }, state };
}

test('a game is written in the standard’s export format', () => {
  const { record } = randomRecord(3, 'original', ['A "B" \\', '세종']);
  const text = pgn.write({ ...record, outcome: { winner: 'white', reason: 'timeout' } });
  expect(text.split('\n').slice(0, 13)).toEqual([
    '[Event "Turnhall game ROOM"]',
    '[Site "?"]',
    '[Date "1970.01.01"]',
    '[Round "-"]',
    '[White "A \\"B\\" \\\\"]',
    '[Black "세종"]',
    '[Result "1-0"]',
    '[FEN "r3k2r/1P6/8/8/8/8/6p1/R3K2R b - - 3 20"]',
    '[SetUp "1"]',
    '[Termination "time forfeit"]',
    '[TimeControl "4000+2"]',
    '[Variant "Capture the king"]',
    '',
  ]);
  expect(text).toMatch(/\n20\.\.\. \S+ \{ \[%clk \d:\d\d:\d\d\] \} 21\. \S+ \{[^}]+\} 21\.\.\.[^*]+1-0\n\n$/);
});

test('what is written reads back, here and in chess.js', () => {
  const name = fc.stringMatching(/^[a-z"\\[\]{}; 한]{0,9}x$/u).map((text) => `x${text}`);
  const property = fc.property(
    fc.noBias(fc.nat()),
    fc.constantFrom('standard', 'original'),
    name,
    (seed, rules, white) => {
      const { record, state } = randomRecord(seed, rules, [white, 'Bo']);
      const text = pgn.write(record);
      const [game, extra] = read(text);
      expect([game.summary.fen, game.options, game.names.white, extra]).toEqual([
        state.fen,
        record.options,
        white,
        undefined,
      ]);
      expect(game.steps).toMatchObject(record.steps);
      expect(text.split('\n').filter((line) => line.length > 79)).toEqual([]);
      // chess.js knows neither the original rules nor the standard's escapes.
      if (rules === 'original' || white.includes('"')) return;
      const oracle = new Chess();
      oracle.loadPgn(text);
      expect(oracle.fen()).toBe(state.fen);
    },
  );
  fc.assert(property, { seed: 5, numRuns: 100 });
});

test('a mangled file gives games or faults that say where, and never throws', () => {
  const file = [1, 2, 3]
    .map((seed) => pgn.write(randomRecord(30 + seed, 'standard', ['A', 'B']).record))
    .join('');
  const junk = fc.oneof(
    fc.constantFrom(...'{}()[]"\\;%$*\n\r\0.'),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat(file.length)), fc.nat(30), junk), {
    minLength: 1,
    maxLength: 8,
  });
  const property = fc.property(edits, (changes) => {
    const text = changes.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), file);
    for (const game of read(text)) {
      if (game.summary) expect(game.steps).toHaveLength(game.summary.plies);
      else
        expect(game.line >= 1 && game.line <= text.split(/[\r\n]/).length && game.message.length > 10).toBe(
          true,
        );
    }
  });
  fc.assert(property, { seed: 5, numRuns: 1500 });
});

test.each(['{', '(', '[', '[a "', '"', '.', '1', '\r', ' ', '{\n[a "b"]', ';', '{[%clk '])(
  'a megabyte of %j is read to its end',
  (unit) => {
    const found = [...pgn.read(`1. e4 ${unit.repeat(2 ** 20 / unit.length)}`)].filter(Boolean);
    expect(found[0].check()).toBeTypeOf('object');
  },
);
