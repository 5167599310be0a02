import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { games } from '@turnhall/shared/games/list';
import { verifyRecord } from '@turnhall/shared/record/verify';
import { expect, test } from 'vitest';
import { openStage } from '../support/stage.ts';
import { recordGame } from './record-game.ts';

// Stored rooms are played again by these rules, so a golden record that fails means that stored games would
// break: add a new version of the game instead. `GOLDEN=add npm test -- golden` writes the records that are missing.

const folder = new URL('golden/', import.meta.url);
const RULES = {
  chess: ['standard', 'original'],
  planets: ['original', 'balanced'],
  heroes: ['original', 'balanced'],
};
const RECORDS_OF = { chess: 1, planets: 6, heroes: 4 };

const wanted = games.flatMap(({ id, version }) =>
  RULES[id].map((rules) => ({ id, rules, file: `${id}-${version}-${rules}.jsonl` })),
);

test.each(wanted)('$file exists', async ({ id, rules, file }) => {
  if (process.env.GOLDEN === 'add' && !existsSync(new URL(file, folder))) {
    const stage = await openStage();
    const lines = [];
    for (let seed = 0; seed < RECORDS_OF[id]; seed++)
      lines.push(JSON.stringify(await recordGame(stage, id, { rules }, seed)));
    writeFileSync(new URL(file, folder), `${lines.join('\n')}\n`);
  }
  expect(existsSync(new URL(file, folder))).toBe(true);
});

test.each(readdirSync(folder))('every game in %s still plays out as it did', (file) => {
  for (const line of readFileSync(new URL(file, folder), 'utf8').trim().split('\n')) {
    expect(verifyRecord(JSON.parse(line), games).detail).toBeUndefined();
  }
});
