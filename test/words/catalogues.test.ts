import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { catalogues } from '@turnhall/shared/languages/catalogues';
import { LANGUAGES } from '@turnhall/shared/languages/language';
import { expect, test } from 'vitest';
import { auditCatalogues } from './audit.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));

test('every message is in every language, with the same placeholders, and is used', () => {
  expect(auditCatalogues(root, ['shared', 'server', 'client'], catalogues)).toEqual([]);
});

test('the list names every language’s folder', () => {
  const entries = readdirSync(`${root}/shared/src/languages`, { withFileTypes: true });
  expect(
    entries
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => name)
      .sort(),
  ).toEqual(LANGUAGES);
});
