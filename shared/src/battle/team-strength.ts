import type { Chance } from '../chance/chance.ts';

export interface Combatant {
  hp: number;
  /** The damage that it is worth in a round. */
  threat: number;
}

/**
 * Lanchester's measure of a team: each point of HP counts for the threat of all who still stand when it is
 * lost, to an enemy who takes the cheapest threats first. In a plain race, the mightier team wins.
 */
export function mightOf(team: readonly Combatant[], support = 0): number {
  let threat = support;
  let might = 0;
  const lastToFallFirst = team.filter(({ hp }) => hp > 0).sort((a, b) => b.hp * a.threat - a.hp * b.threat);
  for (const combatant of lastToFallFirst) {
    threat += combatant.threat;
    might += combatant.hp * threat;
  }
  return might;
}

/** The first of the items that rate highest. */
export function bestOf<Item>(items: readonly Item[], rate: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const rating = rate(item);
    if (rating > highest) {
      best = item;
      highest = rating;
    }
  }
  return best;
}

/** One of the items, each as likely as its whole-number weight. */
export function pickWeighted<Item>(chance: Chance, weighted: readonly [Item, number][]): Item | undefined {
  const total = weighted.reduce((sum, [, weight]) => sum + weight, 0);
  let draw = total > 0 ? chance.below(total) : 0;
  for (const [item, weight] of weighted) {
    draw -= weight;
    if (draw < 0) return item;
  }
  return undefined;
}
