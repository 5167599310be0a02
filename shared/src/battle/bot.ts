import { type Chance, seededChance } from '../chance/chance.ts';
import type { Action, Bot } from '../contract/game.ts';
import { isOneOf } from './turn-order.ts';

/** Where a battle stands in its order of turns. */
export interface Progress {
  round: number;
  place: number;
}

/** What a battle tells the bots about itself. It is only ever handed a seat's view, or a guess made from one. */
export interface Mind<View extends Progress, Seat extends string, Act> {
  seats: readonly Seat[];
  /** The move of a sensible player who does not look ahead. It must be quick: rollouts are made of it. */
  instinct(view: View, seat: Seat, chance: Chance): Act;
  /** The move of a player who is not paying attention. */
  carelessAction(view: View, seat: Seat, chance: Chance): Act;
  /**
   * A blunter way for `seat` to play, if it is a rival of `searcher`. Every other rollout assumes it, or the search
   * would find moves that only work against a sensible opponent.
   */
  bluntAction?(view: View, seat: Seat, searcher: Seat): Act | undefined;
  /** The legal actions that are worth a thought. */
  choices(view: View, seat: Seat): Act[];
  /** A copy to play on in place, with a guess for whatever the view hides. */
  imagine(view: View, chance: Chance): View;
  toAct(world: View): Seat[];
  perform(world: View, seat: Seat, action: Act, chance: Chance): void;
  /** The `mightOf` this seat's team, and of the other. */
  mights(world: View, seat: Seat): [ours: number, theirs: number];
  /** How many whole rounds a rollout plays after the present one. */
  horizon: number;
  /** How many rollouts each surviving choice gets in each heat of the search. */
  heats: readonly number[];
  /** The lead, from 0 to 1, by which a choice must beat the instinct's, so that luck alone seldom overrules it. */
  trust: number;
}

/** More than any round has places, so that each turn of a rollout has a seed of its own. */
const PLACES = 16;
/**
 * The share of both teams' present might that is added to a score's divisor. It keeps a wide win above a narrow one,
 * so a decided game is still played well.
 */
const SMOOTHING = 0.1;

const turnNumberOf = ({ round, place }: Progress) => round * PLACES + place;

/**
 * Plays `action`, and then everyone's instinct up to the horizon. A turn's dice depend only on the seed and on
 * which turn it is, so that rival actions meet the same luck, and a few rollouts tell them apart.
 */
function rollOut<View extends Progress, Seat extends string, Act>(
  mind: Mind<View, Seat, Act>,
  view: View,
  seat: Seat,
  action: Act,
  seed: number,
  isBlunt: boolean,
): View {
  let dice = seededChance(seed);
  let turn = turnNumberOf(view);
  const world = mind.imagine(view, dice);
  mind.perform(world, seat, action, dice);
  while (world.round <= view.round + mind.horizon) {
    const next = mind.toAct(world)[0];
    if (next === undefined) break;
    if (turn !== turnNumberOf(world)) {
      turn = turnNumberOf(world);
      dice = seededChance(seed + turn);
    }
    const blunt = isBlunt ? mind.bluntAction?.(world, next, seat) : undefined;
    mind.perform(world, next, blunt ?? mind.instinct(world, next, dice), dice);
  }
  return world;
}

/** Tries every choice in a few rollouts, drops the worse half, and tries the rest again. */
function search<View extends Progress, Seat extends string, Act>(
  mind: Mind<View, Seat, Act>,
  view: View,
  seat: Seat,
  chance: Chance,
): Act {
  const [ours, theirs] = mind.mights(view, seat);
  const smoothing = 1 + SMOOTHING * (ours + theirs);
  const byInstinct = JSON.stringify(mind.instinct(view, seat, chance));
  let candidates = mind
    .choices(view, seat)
    .map((action) => ({ action, score: 0, trust: JSON.stringify(action) === byInstinct ? mind.trust : 0 }));
  for (const rollouts of mind.heats) {
    if (candidates.length < 2) break;
    for (let rollout = 0; rollout < rollouts; rollout++) {
      const seed = chance.below(2 ** 30);
      for (const entry of candidates) {
        const [left, against] = mind.mights(
          rollOut(mind, view, seat, entry.action, seed, rollout % 2 === 1),
          seat,
        );
        entry.score += entry.trust + (left - against) / (left + against + smoothing);
      }
    }
    candidates = candidates
      .sort((a, b) => b.score - a.score)
      .slice(0, Math.max(2, Math.ceil(candidates.length / 2)));
  }
  return candidates[0]?.action ?? mind.instinct(view, seat, chance);
}

/** How often a level that does not search plays a careless action in place of its instinct. */
const CARELESS_PERCENT = { easy: 70, normal: 15 };

export function battleBot<View extends Progress, Seat extends string, Act extends Action>(
  mind: Mind<View, Seat, Act>,
): Bot<object, View, Act> {
  return {
    choose({ level, seat, view }, chance) {
      if (!isOneOf(mind.seats, seat)) throw new RangeError(`This battle has no seat ${seat}.`);
      if (level === 'hard') return search(mind, view, seat, chance);
      return chance.below(100) < CARELESS_PERCENT[level]
        ? mind.carelessAction(view, seat, chance)
        : mind.instinct(view, seat, chance);
    },
  };
}
