import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { auditCatalogues } from './audit.ts';

test('every message is in both languages, with the same placeholders, and is used', async () => {
  const root = fileURLToPath(new URL('../..', import.meta.url));
  const workspaces = ['shared', 'server', 'client'];
  const { folders, faults } = await auditCatalogues(root, workspaces);
  expect(new Set(folders.map((folder) => folder.split('/')[0]))).toEqual(new Set(workspaces));
  expect(faults).toEqual([]);
});
