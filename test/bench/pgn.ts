import { readdirSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { fuzzReader } from '../rules/fuzz-pgn.ts';
import { publicData } from '../support/public-data.ts';
import { importFromPeers } from './peers.ts';
import { printTable } from './statistics.ts';

const FUZZED_FILES = 400_000;

function firstDifference(ours, theirs) {
  if (typeof ours !== 'object' || typeof theirs !== 'object')
    return `${ours?.san ?? ours} | ${theirs?.san ?? typeof theirs}`;
  const [{ next: a, ...own }, { next: b, ...other }] = [ours, theirs];
  const field = Object.keys(own).find((key) => !isDeepStrictEqual(own[key], other[key]));
  if (field) return `${own.san} ${field}: ${own[field]} | ${other[field]}`.slice(0, 120);
  const at = [...a, undefined].findIndex((node, index) => !isDeepStrictEqual(node, b[index]));
  return firstDifference(a[at], b[at]);
}

/** The public files, as the reader here and as chessops read them. */
export async function compareTrees() {
  const { readBoth } = await importFromPeers('pgn-trees.ts');
  const rows = [];
  let same = 0;
  for (const folder of ['pgn', 'annotated', 'chess960'].map(publicData).filter(Boolean)) {
    for (const name of readdirSync(folder).filter((each) => each.endsWith('.pgn'))) {
      const { ours, theirs } = readBoth(readFileSync(new URL(name, folder), 'utf8'));
      if (ours.length !== theirs.length) rows.push([name, 'all', `${ours.length} games | ${theirs.length}`]);
      else
        for (const [index, game] of ours.entries()) {
          if (isDeepStrictEqual(game, theirs[index])) same += 1;
          else rows.push([name, index + 1, firstDifference(game, theirs[index])]);
        }
    }
  }
  printTable(
    `${same} games have the same tree in chessops. The rest`,
    ['File', 'game', 'here | there'],
    rows,
  );
}

export function fuzzAtLength() {
  console.log(`Games in ${FUZZED_FILES} mangled files:`, fuzzReader(1, FUZZED_FILES));
}
