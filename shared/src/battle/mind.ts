import type { Chance } from '../chance/chance.ts';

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
  whim(view: View, seat: Seat, chance: Chance): Act;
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
