import { Chess } from 'chess.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { noChance, pick, seededChance } from '../../../chance/chance.ts';
import cases from '../chess.cases.json';
import { chess } from '../game.ts';
import { pgn } from './format.ts';
import { writePgn } from './write.ts';

const read = (text) => [...pgn.read(text)].filter(Boolean).map(({ check }) => check());
const sans = ({ document }) => document.moves.map(({ san }) => san).join(' ');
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
  ['a tag that comes again', '[Round "1"]\n[White "a"]\n[Round "2"]\n1. e4', ['', 'e4']],
  ['games with neither tags nor results', '1. e4\n\n1. d4 d5\n\n1. c4', ['e4', 'd4 d5', 'c4']],
  ['a gap before Black’s first move', '1. e4 {a}\n\n1... e5', ['e4 e5']],
  ['numbers that start again in a line', '1. e4 e5 1. d4 d5', ['pgn-number 1 1.']],
  ['a move left out', '1. e4 e5\n3. Nf3', ['pgn-number 2 3.']],
  ['two results', '[Result "1-0"]\n1. e4 0-1', ['pgn-result 2 0-1']],
  ['a Spanish bishop', '1. e4 d5 2. Axb5', ['piece-letter 1 2. Axb5']],
  [
    'a French knight that a pawn could stand in for',
    '1. c3 e5 2. Nf3 e4 3. d4 c5 4. h3 cxd4 5. Cxd4',
    ['piece-letter 1 5. Cxd4'],
  ],
  ['a capital that can only be a pawn’s', '1. E4 d5 2. Exd5', ['e4 d5 exd5']],
  ['a piece’s letter apart from its square', '1. N f3', ['unreadable 1 1. N']],
  ['two moves run together', '1. e4 e5 2. Nf3Nc6', ['unreadable 1 2. Nf3Nc6']],
  [
    'castling with any dash',
    '1. g3 g6 2. Bg2 Bg7 3. Nf3 Nf6 4. O—O 0‑0! ½−½',
    ['g3 g6 Bg2 Bg7 Nf3 Nf6 O-O O-O'],
  ],
  [
    'castling before a double forfeit',
    '[Result "0-0"] 1. g3 g6 2. Bg2 Bg7 3. Nf3 Nf6 4. 0-0 0-0',
    ['g3 g6 Bg2 Bg7 Nf3 Nf6 O-O'],
  ],
  ['promotions', '[FEN "8/PPP4k/8/8/8/8/8/K7 w - -"] a8=N Kh6 b8(Q) Kh5 c8N!', ['a8=N Kh6 b8=Q Kh5 c8=N']],
  ['Chess960 with no variant tag', '[FEN "1rk3r1/8/8/8/8/8/8/1RK3R1 w GBgb -"] 1. O-O-O', ['O-O-O']],
  [
    'a comment that the next one closes',
    '1. e4 {oh e5 2. Nf3 {good} Nc6 *',
    ['pgn-open-comment 1 1... {oh e5 2. Nf3'],
  ],
  ['a brace inside a comment', '1. e4 {a { b} e5 *', ['e4 e5']],
  ['Black’s number on White’s move', '1. e4 e5 2... Nf3', ['pgn-number 1 2...']],
  ['one result after another', '1. e4 1-0 0-1', ['pgn-result 1 1... 0-1']],
  ['text between games', '1. e4 1-0 (forfeit)\n-----\n[Event "b"]\n1. d4 *\nThe end', ['e4', 'd4']],
  ['only a row of dashes', '-----', ['unreadable 1 -----']],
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
  ['[Result "1/2"] 1. e4 *', { reason: 'recorded' }],
  ['[Result "1-0 ff"] 1. e4', { winner: 'white', reason: 'recorded' }],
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
      expect(pgn.stepsOf(game)).toMatchObject(record.steps);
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

test.each(['{', '(', '[', '[a "', '"', '.', '1', '\r', ' ', '{\n[a "b"]', ';', '{[%clk '])(
  'a megabyte of %j is read to its end',
  (unit) => {
    const found = [...pgn.read(`1. e4 ${unit.repeat(2 ** 20 / unit.length)}`)].filter(Boolean);
    expect(found[0].check()).toBeTypeOf('object');
  },
);

const movesOf = (text) => read(text)[0].document.moves;

test.each([
  ['e4!?', [5]],
  ['e4 ?! $14 $6', [6, 14]],
  ['e4!±', [1, 16]],
  ['e4+=', [14]],
  ['e4 +/−', [16]],
  ['e4 –+', [19]],
  ['e4N D', [146, 220]],
  ['e4 TN ⇆ inf', [146, 132, 13]],
  ['e4 f6 2. Qh5+=', [10]],
  ['e4 f6 2. Qh5++-', [18]],
  ['e4 f6 2. Qh5+!', [1]],
  ['e4 f6 2. Qh5+', undefined],
])('the signs of 1. %s are %j', (text, nags) => {
  expect(movesOf(`1. ${text}`).at(-1).nags).toEqual(nags);
});

test('comments, marks, clocks and variations each find their move', () => {
  const [{ document }] = read(`{Intro [%csl Re4]} 1. e4 {One [%cal Ge2e4,Bd2d4] [%eval 0.2]} ; two }
    ({Or} ⌓1. d4 (1. c4) -- 2. c4) {three [%clk 1:00:00.25]} e5 ☺ 1-0 {resigned}`);
  expect(document).toEqual({
    comment: 'Intro',
    marks: [{ from: 'e4', to: 'e4', ink: 'red' }],
    moves: [
      {
        uci: 'e2e4',
        san: 'e4',
        comment: 'One [%eval 0.2] two ) three',
        clock: 3_600_250,
        marks: [
          { from: 'e2', to: 'e4', ink: 'green' },
          { from: 'd2', to: 'd4', ink: 'blue' },
        ],
        variations: [
          [
            { uci: 'd2d4', san: 'd4', lead: 'Or', nags: [142] },
            { uci: '0000', san: '--' },
            { uci: 'c2c4', san: 'c4' },
          ],
          [{ uci: 'c2c4', san: 'c4' }],
        ],
      },
      { uci: 'e7e5', san: 'e5', comment: '☺ resigned' },
    ],
  });
});

test('a variation that cannot be played is kept as text from there on, and its line is told', () => {
  const [{ document, summary }] = read('1. e4 (1. d4 d5\n2. Ke3 (2. c4) {odd} e6) e5 *');
  expect(document.moves[0].variations[0].at(-1)).toMatchObject({
    san: 'd5',
    comment: '2. Ke3 ( 2. c4 ) odd e6',
  });
  expect(summary).toMatchObject({ plies: 2, keptAsText: 2 });
});

test('an export’s dates, time controls and values keep to the standard, and lose nothing that it cannot say', () => {
  const tagsOf = (tags) => read(writePgn({ ...chess.options.parse({}), tags, tree: { moves: [] } }))[0].tags;
  expect(tagsOf({ Date: '2024-3-2', TimeControl: '40/7200:1800+30' })).toMatchObject({
    Date: '2024.03.02',
    TimeControl: '40/7200:1800+30',
  });
  expect(tagsOf({ Date: '3/2/2024', TimeControl: '90.5+0.5', Event: '한'.repeat(300) })).toMatchObject({
    Date: '????.??.??',
    DateAsWritten: '3/2/2024',
    TimeControl: '?',
    TimeControlAsWritten: '90.5+0.5',
    Event: '한'.repeat(255),
  });
});

test('a comment after a result stays with its game, unless an empty line leads to another', () => {
  const games = read('1. e4 1-0\n{a}\n\n{b}\n[Event "x"]\n1. d4 *\n\n{c}');
  expect(games.map(({ document }) => [document.comment, document.moves[0].comment])).toEqual([
    [undefined, 'a'],
    ['b', 'c'],
  ]);
});

test('what is kept as text is charged for, and lends its clock to no move', () => {
  expect(movesOf('1. e4 {[%clk 0:10:00]} (1. Ke2 {[%clk 0:01:00]})')[0].clock).toBe(600_000);
  expect([...pgn.read(`1. e4 (zz ${'12345. '.repeat(40_000)})`)].find(Boolean).size).toBeGreaterThan(9000);
});
