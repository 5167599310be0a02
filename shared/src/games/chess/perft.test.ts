import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseFen } from './fen.ts';
import { restoreFen } from './fen-codec.ts';
import { accepted, PERFT_POSITIONS } from './fixtures.test-kit.ts';
import { listMoves, perft } from './generate.ts';

const PUBLIC_FILES = new URL('../../../../../shared/data/', import.meta.url);
const MOST_NODES = 1_000_000;

test.each(PERFT_POSITIONS)('perft from %s gives the published counts', (_name, fen, counts) => {
  const position = accepted(parseFen(fen));
  expect(counts.map((_, index) => perft(position, index + 1))).toEqual(counts);
});

test.each(PERFT_POSITIONS)('unmaking any move from %s restores every field', (_name, fen) => {
  const position = accepted(parseFen(fen));
  for (const move of listMoves(position)) {
    const undo = position.make(move);
    const between = position.clone();
    for (const reply of listMoves(position)) position.unmake(reply, position.make(reply));
    expect(position).toEqual(between);
    position.unmake(move, undo);
    expect(position).toEqual(parseFen(fen));
  }
});

test('the position with the most moves known has 218', () => {
  expect(perft(accepted(parseFen('R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -')), 1)).toBe(218);
});

describe.skipIf(!existsSync(PUBLIC_FILES))(
  'the public perft files (skipped where ../shared/data is absent)',
  () => {
    test.each([
      ['perft', 'standard', MOST_NODES],
      ['chess960', 'chess960', MOST_NODES / 20],
    ])('in %s, every count is matched up to a size', (folder, rules, most) => {
      const entries = readdirSync(new URL(folder, PUBLIC_FILES))
        .filter((name) => name.endsWith('.perft'))
        .flatMap((name) =>
          readFileSync(new URL(`${folder}/${name}`, PUBLIC_FILES), 'utf8')
            .split(/^epd /m)
            .slice(1),
        );
      expect(entries.length).toBeGreaterThan(0);
      for (const entry of entries) {
        const [fen = ''] = entry.split('\n');
        // A few are of positions that no game can reach, which no FEN may bring in.
        const parsed = parseFen(fen, rules);
        const position =
          parsed.reason === 'fen-impossible-check' ? restoreFen(`${fen} 0 1`, rules) : accepted(parsed);
        for (const [, depth, nodes] of entry.matchAll(/^perft (\d+) (\d+)/gm)) {
          if (Number(nodes) > most) continue;
          expect(perft(position, Number(depth)), `${fen} at depth ${depth}`).toBe(Number(nodes));
        }
      }
    });
  },
);
