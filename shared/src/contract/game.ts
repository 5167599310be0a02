import type { ZodType } from 'zod';
import type { Chance } from '../chance/chance.ts';
import type { Language } from '../languages/language.ts';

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
  /** The teams from first to last. Those who tie share a list. */
  ranking?: string[][];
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
  | { kind: 'turn'; turnMs: number }
  /** The same, for people who are seldom there together: being away costs them nothing but a missed deadline. */
  | { kind: 'days'; days: number };

export const DAY_MS = 86_400_000;
export const MOST_TURN_DAYS = 14;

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
  /** The host may start once this many seats are filled, and the empty ones are left out. Without it, bots fill them. */
  minSeats?: number;
  /** Fills in the defaults, and refuses options that no game can start from. */
  options: ZodType<Options>;
  action: ZodType<Act>;
  /** Whether the rules draw from `chance`; the room then commits to a seed. */
  usesChance: boolean;
  /** For rules that draw only with some options. It takes the place of `usesChance`. */
  usesChanceWith?(options: Options): boolean;
  /** Whether `view` or `only` ever tells audiences apart. If not, one update serves them all. */
  hasSecrets: boolean;
  duel?: Duel<State>;
  timing(options: Options): Timing;
  /** `seats` are the ids of those in play, in the game's order. A room always gives them. */
  setup(options: Options, chance: Chance, seats?: readonly string[]): Step<State, Event>;
  /** The seats that the game waits for; several when they choose at the same time, none when it is over. */
  toAct(state: State): string[];
  /** Called only for a seat in `toAct`, as are `apply` and `timeOut`. */
  legal(state: State, seat: string): Act[];
  apply(state: State, seat: string, action: Act, chance: Chance): Step<State, Event> | Refusal;
  /** A stored action as `apply` should get it, where `apply` has come to refuse a spelling that it once took. */
  asStored?(action: Act): Act;
  /** What happens when a seat's time runs out. */
  timeOut(state: State, seat: string, chance: Chance): Step<State, Event>;
  /** Takes a team out of a game that two or more others play on. Without it, the team's turns time out at once. */
  resign?(state: State, team: string, chance: Chance): Step<State, Event>;
  /** The teams that the rules have put out of a game that goes on. Everyone is told, and they keep their place. */
  eliminated?(state: State): string[];
  /** Lists what the audience may see. It holds no list that grows with the game. A field that is `null` arrives as absent. */
  view(state: State, audience: string): View;
  outcome(state: State): Outcome | undefined;
  text(language: Language): GameText<View, Event, Act>;
  /** Without one, a bot in this game plays at random. */
  bot?: Bot<Options, View, Act>;
  /** Its own file formats, beside the `txt` and `json` that every game has. */
  formats?: Record<string, FileFormat>;
  /** Fetches its own screen. Without one, an outside game is shown through its `text` and its `legal` actions. */
  screen?(): Promise<unknown>;
}

export type OptionsOf<Rules> = Rules extends { options: ZodType<infer Options extends object> }
  ? Options
  : object;
export type ActionOf<Rules> = Rules extends { action: ZodType<infer Act extends Action> } ? Act : Action;
export type ViewOf<Rules> = Rules extends { view(...given: never[]): infer View extends object }
  ? View
  : object;
export type EventOf<Rules> = Rules extends { setup(...given: never[]): Step<unknown, infer Event> }
  ? Event
  : GameEvent;

export function isRefusal<Reason extends string>(
  result: unknown | Refusal<Reason>,
): result is Refusal<Reason> {
  return typeof result === 'object' && result !== null && 'reason' in result && 'message' in result;
}

/** A game without a winner is a draw, unless it was never played out. */
export function isDraw({ winner, reason }: Outcome): boolean {
  return (
    winner === undefined &&
    !['aborted', 'abandoned', 'forfeit', 'resignation', 'too-long', 'unfinished'].includes(reason)
  );
}

export function drawsWith(game: Game, options: object): boolean {
  return game.usesChanceWith?.(options) ?? game.usesChance;
}

export function teamsOf(seats: readonly Pick<Seat, 'team'>[]): string[] {
  return [...new Set(seats.map((seat) => seat.team))];
}

/** A game by its id: the version that is named, or else the one that a new room gets. */
export function findGame(games: readonly Game[], id: string, version?: number): Game | undefined {
  return games.findLast((game) => game.id === id && (version === undefined || game.version === version));
}

/** What a game adds to the room's own words. A lookup gives nothing for a reason that is not the game's. */
export interface GameWords {
  team(team: string): string;
  seat(seat: string): string;
  refusal(reason: string): string | undefined;
  outcome(outcome: Outcome): string | undefined;
}

/** A game in plain text and one language, for saved results and terminals. */
export interface GameText<View = object, Event extends GameEvent = GameEvent, Act extends Action = Action>
  extends GameWords {
  title: string;
  /** A line under the title, on an outside game's card. */
  tagline?: string;
  /** How to play an outside game, a paragraph each. */
  rules?: string[];
  /**
   * One of the game's own events as a sentence, if it needs one. `view` is from then or any time later, and `nameOf`
   * gives the name of whoever holds a seat.
   */
  event(event: Event, view: View, nameOf: (seat: string) => string): string | undefined;
  /** An outside game's label for an option, or with `value` for one of its choices. */
  option?(name: string, value?: unknown): string | undefined;
  /** What a button for this action says. */
  button?(action: Act, view: View, nameOf: (seat: string) => string): string;
  /**
   * The whole game, line by line. Without this, it is each event's sentence. In one of the room's own events,
   * `sentence` calls a seat by `nameOf`, if that is given.
   */
  account?(
    events: readonly GameEvent[],
    view: View,
    sentence: (event: GameEvent, nameOf?: (seat: string) => string) => string | undefined,
  ): string[];
  /** The position, for a terminal and for the plain screen. */
  picture(view: View, look: { team?: string; colour: boolean; nameOf?(seat: string): string }): string[];
  /** What this seat may type now. If it is empty, a terminal lists the legal actions. */
  prompt(view: View, seat: string): string;
  /** A typed line as an action. It need not be legal: the server says why not. */
  parse(line: string, view: View, seat: string): Act | undefined;
}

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

export const RECORD_FORMAT = 'turnhall-record';

/** One version of a room in which something happened. */
export interface RecordStep {
  v: number;
  at: number;
  /** Who acted, and how. While a game with secrets runs, its actions are left out. */
  seat?: string;
  action?: Action;
  /** The milliseconds that the seat had left afterwards. */
  clock?: number;
  events: GameEvent[];
}

/** A whole game, as the `json` export has it. Once it has ended, it is enough to play the game again. */
export interface GameRecord {
  format: typeof RECORD_FORMAT;
  formatVersion: 1;
  room: string;
  game: string;
  rulesVersion: number;
  options: object;
  createdAt: number;
  status: 'lobby' | 'playing' | 'ended';
  seats: Record<string, { team: string; player?: { id: string; name: string }; bot?: string }>;
  outcome?: Outcome;
  fairness?: { generator: string; commitment: string; ids?: string[]; seed?: string };
  /** For a game that was played elsewhere: the tags of the file that it came from. */
  imported?: Record<string, string>;
  playedOn?: string;
  /** That game as its format keeps it, with what steps cannot hold, such as comments. */
  document?: object;
  /** What the game was part of, such as a club's name. */
  event?: string;
  round?: number;
  /** The latest view: a spectator's, or at the end with nothing hidden. */
  view?: object;
  steps: RecordStep[];
}

/** A game that was played elsewhere, checked by the rules. */
export interface ForeignGame {
  options: object;
  tags: Record<string, string>;
  /** The name of each seat's player. */
  names: Record<string, string>;
  /** All that was played and said, as JSON. The format's `stepsOf` finds the steps in it. */
  document: object;
  /** As far as the file knows it: `1912`, `1912-10` or `1912-10-29`. */
  playedOn?: string;
  /** The rules' state after the last step. */
  state: unknown;
  outcome: Outcome;
  /** What the importer is told of it, beside its room. */
  summary: object;
}

export interface ForeignStep {
  seat: string;
  action: Action;
  clock?: number;
  events: GameEvent[];
}

export interface ImportFault extends Refusal {
  line: number;
  move?: string;
}

/** A game in a file, before its moves are checked. */
export interface FoundGame {
  /** What storing it would cost: its moves, and one more for each 100 characters of its text. */
  size: number;
  check(): ForeignGame | ImportFault;
}

/** A way to save a game as a file. Its name is also the file's extension. */
export interface FileFormat {
  mediaType: string;
  write(record: GameRecord, language: Language): string;
  /** Finds a file's games one by one. An undefined in between is a chance to let other work run. */
  read?(file: string, deepestNesting?: number): Iterable<FoundGame | undefined>;
  stepsOf?(game: Pick<ForeignGame, 'options' | 'document'>): ForeignStep[];
}
