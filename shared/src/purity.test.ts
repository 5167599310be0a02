import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const folder = new URL('.', import.meta.url);
const sources = readdirSync(folder, { recursive: true }).filter((file) => /(?<!\.test)\.ts$/.test(file));
const holding = (pattern: RegExp) =>
  sources.filter((file) => pattern.test(readFileSync(new URL(file, folder), 'utf8')));

// The compiler gives this package no Node or browser globals; these are the ways out that are left.
test('nothing here reads the time or draws at random by itself', () => {
  expect(sources.length).toBeGreaterThan(10);
  expect(holding(/Date\.now|new Date\(\)|Math\.random|globalThis/)).toEqual([]);
});

test('only tests, and other kits, import a test kit', () => {
  expect(holding(/\.test-kit\.ts'/).filter((file) => !file.endsWith('.test-kit.ts'))).toEqual([]);
});
