import { deepStrictEqual, ok } from 'node:assert';
import { pick, seededChance } from '@turnhall/shared/chance/chance';
import { readPgn } from '@turnhall/shared/games/chess/pgn/read';
import { writePgn } from '@turnhall/shared/games/chess/pgn/write';

const FILE = `[Event "A \\"cup\\""]
[Date "1999.1.2"]
[Result "1-0"]

{Start [%csl Ga1]} 1. e4! {[%clk 0:01:00.5] a long comment, long enough that its export must break the line [%eval 0.3]}
1... e5 $2 (1... c5 {[%cal Gg1f3,Rb1c3]} 2. Nf3 (2. c3 -- 3. d4) ({or} 2. f4) d6 ⩲) 2. Nf3 Nc6 3. Bc4 Nf6 4. O-O Nxe4 1-0

[Variant "Chess960"]
[FEN "1rk3r1/P7/8/8/8/8/8/1RK3R1 b GBgb - 0 9"]

9... Rg2 10. axb8=Q+ Kxb8 11. O-O-O ; rest of line
*

1. d4 d5 2. c4 dxc4 3. e4 b5 4. a4 c6 ½-½
`;

const JUNK = [
  ...'{}()[]"\\;%$*\n\r\0.!?+-=#/ ±∞–½♘é한',
  ...'[%clk|0:00:01]|[%csl|[%cal Ga1a2|Ra1]|<br|/>|--|Z0|0-0|1-0|1.|2...|$255|N|D|e.p.|e4|(1. d4)|{}|\n\n|\n[Event "x"]|\n%'.split(
    '|',
  ),
];

const read = (text) => [...readPgn(text)].filter(Boolean).map(({ check }) => check());

/** Reads a mangled file for each seed. It throws unless every game either says where it is wrong, or is as its export. */
export function fuzzReader(firstSeed, count) {
  const tally = { accepted: 0, refused: 0 };
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    const chance = seededChance(seed);
    let text = FILE;
    for (let edits = 1 + chance.below(6); edits > 0; edits--) {
      const [at, from] = [chance.below(text.length), chance.below(FILE.length)];
      const put = chance.below(4) ? pick(chance, JUNK) : FILE.slice(from, from + chance.below(40));
      text = text.slice(0, at) + put + text.slice(at + (chance.below(2) && chance.below(12)));
    }
    for (const game of read(text)) {
      const where = `seed ${seed}:\n${text}`;
      tally[game.reason ? 'refused' : 'accepted'] += 1;
      if (game.reason) {
        ok(game.line >= 1 && game.line <= text.split(/[\r\n]|<br/).length && game.message.length > 10, where);
        continue;
      }
      const { options, tags, document, summary } = game;
      const again = read(writePgn({ ...options, tags: { ...tags, Result: '*' }, tree: document }));
      deepStrictEqual(
        again.map((each) => [each.document, each.options?.rules, each.summary?.fen]),
        [[document, options.rules, summary.fen]],
        where,
      );
    }
  }
  return tally;
}
