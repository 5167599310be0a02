import { readdirSync, readFileSync } from 'node:fs';
import { readPgn } from '@turnhall/shared/games/chess/pgn/read';
import { writePgn } from '@turnhall/shared/games/chess/pgn/write';
import { describe, expect, test } from 'vitest';
import { publicData } from '../support/public-data.ts';
import { fuzzReader } from './fuzz-pgn.ts';

const read = (text) => [...readPgn(text)].filter(Boolean).map(({ check }) => check());
const folders = ['pgn', 'annotated', 'chess960'].map(publicData).filter(Boolean);
const files = folders.flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.pgn'))
    .map((name) => [name, folder]),
);

/** A pass in the main line, and a comment whose brace is escaped, which the standard has no way to do. */
const REFUSED = { 'chesslib-z0.pgn': ['pgn-null-move'], 'kokopu-misc.pgn': ['unreadable', 'pgn-null-move'] };

test('a mangled file gives games that their export leaves as they are, or faults that say where', () => {
  const { accepted, refused } = fuzzReader(1, 3000);
  expect([accepted > 1000, refused > 1000]).toEqual([true, true]);
});

describe.skipIf(files.length === 0)('the public PGN files', () => {
  test.each(files)('%s gives the same trees after an export', (name, folder) => {
    const games = read(readFileSync(new URL(name, folder), 'utf8'));
    expect(games.flatMap(({ reason }) => reason ?? [])).toEqual(REFUSED[name] ?? []);
    for (const { options, document } of games.filter(({ reason }) => !reason))
      expect(read(writePgn({ ...options, tags: {}, tree: document }))[0].document).toEqual(document);
  });
});
