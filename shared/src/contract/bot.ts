import type { Chance } from '../chance/chance.ts';
import type { Action, GameEvent } from './game.ts';

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** For a seat whose level nobody chose. */
export const USUAL_BOT: BotLevel = 'normal';

/** All that a bot is told, which is no more than a person in its seat would see. */
export interface Situation<Options = object, View = object> {
  level: BotLevel;
  seat: string;
  options: Options;
  view: View;
  /** The game so far, for a bot that `remembers`; otherwise empty. */
  events: readonly GameEvent[];
  /** The milliseconds left on its clock or timer, if there is one. */
  timeLeftMs?: number;
}

/** It works to a budget of nodes or rollouts and never reads the time, so a seed repeats its play. */
export interface Bot<Options = object, View = object, Act extends Action = Action> {
  remembers?: boolean;
  choose(situation: Situation<Options, View>, chance: Chance): Act;
  /** Without this, it declines. */
  acceptsDraw?(situation: Situation<Options, View>): boolean;
}
