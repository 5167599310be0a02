/// <reference path="./edmonds-blossom.d.ts" />
import blossom from 'edmonds-blossom-fixed';

/** Two who may meet, by their places in a list, with whole-number costs. Each cost outweighs all those after it. */
export type Option = { a: number; b: number; costs: number[] };

/** Leaves room for the sums that the matching makes, which must stay exact. */
const GREATEST_WEIGHT = 2 ** 49;

/** As many pairs as there can be, and of those ways the cheapest. */
export function cheapestPairs(options: Option[], count: number): [number, number][] {
  const greatest = (options[0]?.costs ?? []).map((_, level) =>
    options.reduce((most, { costs }) => Math.max(most, costs[level] ?? 0), 0),
  );
  const units = greatest.map(() => 1);
  for (let level = units.length - 2; level >= 0; level--)
    units[level] = (units[level + 1] ?? 1) * (1 + Math.ceil(count / 2) * (greatest[level + 1] ?? 0));
  const top = (units[0] ?? 0) * (1 + (greatest[0] ?? 0));
  // In a field so large and so spread, the finest differences of the last cost are rounded away.
  const scale = Math.min(1, GREATEST_WEIGHT / top);
  const weightOf = (costs: number[]) =>
    Math.ceil(scale * costs.reduce((left, cost, level) => left - cost * (units[level] ?? 0), top));
  const partners = blossom(
    options.map(({ a, b, costs }) => [a, b, weightOf(costs)]),
    true,
  );
  return partners.flatMap((b, a): [number, number][] => (a < b ? [[a, b]] : []));
}
