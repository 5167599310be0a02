/** The only source of randomness that rules may use. */
export interface Chance {
  /** A whole number from 0 up to, but not including, `bound`; each is equally likely. */
  below(bound: number): number;
}

export function pick<Item>(chance: Chance, items: readonly Item[]): Item {
  const item = items[chance.below(items.length)];
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}

export function between(chance: Chance, least: number, most: number): number {
  return least + chance.below(most - least + 1);
}

/** A new list, in an order of which each is equally likely. */
export function shuffle<Item>(chance: Chance, items: readonly Item[]): Item[] {
  const shuffled: Item[] = [];
  for (const item of items) shuffled.splice(chance.below(shuffled.length + 1), 0, item);
  return shuffled;
}

/** For games that never draw. */
export const noChance: Chance = {
  below() {
    throw new Error('A game that draws from chance must set usesChance.');
  },
};

/** Turns a stream of 32-bit words into a `Chance`, skipping the words that would favour small numbers. */
export function chanceFromWords(nextWord: () => number): Chance {
  return {
    below(bound) {
      if (!Number.isInteger(bound) || bound < 1) throw new RangeError(`Cannot draw below ${bound}.`);
      const limit = 2 ** 32 - (2 ** 32 % bound);
      for (;;) {
        const word = nextWord();
        if (word < limit) return word % bound;
      }
    },
  };
}

/** Quick and repeatable but guessable: for tests and bots' rollouts, never for a room. */
export function seededChance(seed: number): Chance {
  let counter = seed | 0;
  return chanceFromWords(() => {
    counter = (counter + 0x9e3779b9) | 0;
    let word = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
    return (word ^ (word >>> 15)) >>> 0;
  });
}
