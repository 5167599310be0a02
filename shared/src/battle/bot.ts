import type { Action, Bot } from '../contract/game.ts';
import type { Mind, Progress } from './mind.ts';
import { isOneOf } from './ring.ts';
import { search } from './search.ts';

/** How often a level that does not search follows a whim in place of its instinct. */
const WHIM_PERCENT = { easy: 70, normal: 15 };

export function battleBot<View extends Progress, Seat extends string, Act extends Action>(
  mind: Mind<View, Seat, Act>,
): Bot<object, View, Act> {
  return {
    choose({ level, seat, view }, chance) {
      if (!isOneOf(mind.seats, seat)) throw new RangeError(`This battle has no seat ${seat}.`);
      if (level === 'hard') return search(mind, view, seat, chance);
      return chance.below(100) < WHIM_PERCENT[level]
        ? mind.whim(view, seat, chance)
        : mind.instinct(view, seat, chance);
    },
  };
}
