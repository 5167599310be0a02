import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../package/installation.ts';

const SHARED = join(ROOT, 'shared/src');
/** The three games, and what the two battles share. */
const RULES = /^(games[/\\]\w+|battle)[/\\]/;

test('the built-in games import only what an outside game can, and their catalogues', () => {
  const offered = readFileSync(join(ROOT, 'server/src/library/game.ts'), 'utf8').match(/\w+(?=,|\s*})/g);
  const files = readdirSync(SHARED, { recursive: true }).filter(
    (file) => RULES.test(file) && /^[^.]+\.ts$/.test(file),
  );
  const taken = files.flatMap((file) =>
    [
      ...readFileSync(join(SHARED, file), 'utf8').matchAll(/^(?:import|export) ([^;=]*?) from '(.*)';/gm),
    ].flatMap(([, names, from]) => {
      const place = from.startsWith('.') ? relative(SHARED, resolve(SHARED, file, '..', from)) : from;
      const isFree = RULES.test(place) || /^(languages|zod$)/.test(place);
      return isFree ? [] : names.replace(/\btype\b| as \w+/g, '').match(/\w+/g);
    }),
  );
  expect(taken).toContain('Chance');
  expect(taken.filter((name) => !offered.includes(name))).toEqual([]);
});
