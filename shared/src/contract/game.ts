import type { ZodType } from 'zod';
import type { Chance } from '../chance/chance.ts';
import type { FileFormat } from '../record/files.ts';
import type { Language } from '../words/language.ts';
import type { Bot } from './bot.ts';
import type { GameText } from './text.ts';

/** The audience of everyone who holds no seat. Every other audience is a team, named by its id. */
export const SPECTATORS = 'spectators';
/** The audience of a game that is over, from which nothing is hidden. */
export const REVEALED = 'revealed';

export interface Seat {
  id: string;
  team: string;
}

export interface Action {
  type: string;
}

export interface GameEvent {
  type: string;
  /** The one team that may see this event. Without it, everyone may. */
  only?: string;
}

export interface Outcome {
  /** A team; absent in a draw or an abort. */
  winner?: string;
  reason: string;
}

/** Why the rules say no: a stable `reason` for programs and catalogues, and an English sentence. */
export interface Refusal<Reason extends string = string> {
  reason: Reason;
  message: string;
}

export interface Step<State, Event extends GameEvent = GameEvent> {
  state: State;
  events: Event[];
}

export type Timing =
  | { kind: 'none' }
  /** Each seat has a bank of time for the whole game. */
  | { kind: 'clock'; initialMs: number; incrementMs: number }
  /** Each turn has the same allowance. */
  | { kind: 'turn'; turnMs: number };

/**
 * What a game between two seats that take turns adds. Its room starts when both seats are filled, and has
 * draw offers, takebacks, claims, and a rematch with the sides swapped.
 */
export interface Duel<State> {
  /** How many actions stand. */
  plies(state: State): number;
  takeBack(state: State, plies: number): State;
}

/**
 * A game is data and pure functions. No function may change its arguments, and a state is plain JSON.
 * The room stores actions and plays them again on loading, so a released `version` must never change.
 */
export interface Game<
  Options extends object = object,
  State = unknown,
  Act extends Action = Action,
  View extends object = object,
  Event extends GameEvent = GameEvent,
> {
  id: string;
  version: number;
  seats: readonly Seat[];
  /** Fills in the defaults, and refuses options that no game can start from. */
  options: ZodType<Options>;
  action: ZodType<Act>;
  /** Whether the rules draw from `chance`; the room then commits to a seed. */
  usesChance: boolean;
  /** Whether `view` or `only` ever tells audiences apart. If not, one update serves them all. */
  hasSecrets: boolean;
  duel?: Duel<State>;
  timing(options: Options): Timing;
  setup(options: Options, chance: Chance): Step<State, Event>;
  /** The seats that the game waits for; several when they choose at the same time, none when it is over. */
  toAct(state: State): string[];
  /** Called only for a seat in `toAct`, as are `apply` and `timeOut`. */
  legal(state: State, seat: string): Act[];
  apply(state: State, seat: string, action: Act, chance: Chance): Step<State, Event> | Refusal;
  /** What happens when a seat's time runs out. */
  timeOut(state: State, seat: string, chance: Chance): Step<State, Event>;
  /** Lists what the audience may see. It holds no `null` and no list that grows with the game. */
  view(state: State, audience: string): View;
  outcome(state: State): Outcome | undefined;
  text(language: Language): GameText<View, Event, Act>;
  /** Without one, a bot in this game plays at random. */
  bot?: Bot<Options, View, Act>;
  /** Its own file formats, beside the `txt` and `json` that every game has. */
  formats?: Record<string, FileFormat>;
}

export function isRefusal<Reason extends string>(
  result: unknown | Refusal<Reason>,
): result is Refusal<Reason> {
  return typeof result === 'object' && result !== null && 'reason' in result && 'message' in result;
}

/** A game without a winner is a draw, unless it was never played out. */
export function isDraw({ winner, reason }: Outcome): boolean {
  return winner === undefined && !['aborted', 'abandoned', 'too-long', 'unfinished'].includes(reason);
}

export function teamsOf(seats: readonly Seat[]): string[] {
  return [...new Set(seats.map((seat) => seat.team))];
}

/** A game by its id: the version that is named, or else the one that a new room gets. */
export function findGame(games: readonly Game[], id: string, version?: number): Game | undefined {
  return games.findLast((game) => game.id === id && (version === undefined || game.version === version));
}
