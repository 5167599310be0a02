import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// The compiler gives this package no Node or browser globals; these are the ways out that are left.
test('nothing here reads the time or draws at random by itself', () => {
  const folder = new URL('.', import.meta.url);
  const sources = readdirSync(folder, { recursive: true }).filter((file) => /(?<!\.test)\.ts$/.test(file));
  const impure = /Date\.now|new Date\(\)|Math\.random|globalThis/;
  expect(sources.length).toBeGreaterThan(10);
  expect(sources.filter((file) => impure.test(readFileSync(new URL(file, folder), 'utf8')))).toEqual([]);
});
