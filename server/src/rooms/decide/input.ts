import {
  type Action,
  findGame,
  type Game,
  type GameEvent,
  type Outcome,
} from '@turnhall/shared/contract/game';
import { type Failure, fail, isFailure } from '@turnhall/shared/protocol/errors';
import { type Command, explain } from '@turnhall/shared/protocol/schemas';
import type { Offer, Player, RoomEvent } from '@turnhall/shared/protocol/state';
import type { Input as LogInput } from '../../log/model.ts';
import type { Room } from './room.ts';

export type ChatCommand = Extract<Command, { type: 'chat' }>;
export type ActCommand = { type: 'act'; seat: string; turn: number; action: Action };

/** A player's command whose action or options have passed the game's own schemas. */
export type PlayerCommand =
  Exclude<Command, { type: 'chat' | 'act' | 'options' }> | ActCommand | { type: 'options'; options: object };

/** How an arranged game ended, as whoever arranged it is told. */
export interface GameResult {
  room: string;
  game: string;
  outcome: Outcome;
  /** Whether the game began. */
  played: boolean;
  /** Whether it counts for ratings: the policy says so, and people alone played it to a result. */
  rated: boolean;
  seats: Record<string, { team: string; player?: string; member?: string; name?: string; bot?: string }>;
}

/** Who holds the places of a club's table, as of the club's version `v`. `by` is the name of an organiser who changed that. */
export interface RosterCommand {
  type: 'roster';
  v: number;
  /** A member who is missing has left the club. */
  members: Record<string, { name: string; player?: string }>;
  by?: string;
}

/** With neither a `winner` nor `abort`, it is a draw. */
export interface AdjudicateCommand {
  type: 'adjudicate';
  by: string;
  winner?: string;
  abort?: boolean;
}

export type ServerCommand =
  | { type: 'deadline' }
  | { type: 'desert' | 'expire' | 'cut-off' | 'drop-votes' | 'pause' | 'remind' }
  | { type: 'no-show'; teams: string[] }
  | { type: 'lapse'; what: Offer }
  | { type: 'delay'; ms: number }
  | { type: 'host' | 'stand-in' | 'return'; player: Player }
  | { type: 'depart'; player: string }
  | RosterCommand
  | AdjudicateCommand
  | { type: 'reserve'; seat: string; player: Player; until: number }
  | { type: 'concede'; team: string }
  | { type: 'grant-seat' | 'drop-request'; seat: string }
  | { type: 'result'; result: GameResult };

/** What the server observed and a decision depends on. Logging it makes the decision repeatable. */
export interface Facts {
  name?: string;
  lagMs?: number;
  /** The absence that the command depends on, as `refusalOf` describes it. */
  awayMs?: number;
  /** The seated people who are not in the room, in case this command starts a game. */
  absent?: string[];
  // Each of these three marks a rule that stored commands without it did not have.
  keepsEarlierSittings?: true;
  restoresClocks?: true;
  needsWinningChances?: true;
  /** An unused code, in case this command opens a rematch. */
  spareCode?: string;
  /** In case new options call for draws that the earlier ones did not. */
  spareSeed?: string;
}

export type PlayerInput = Extract<Input, { by: string }>;

export type Input = LogInput<{ command: PlayerCommand; serverCommand: ServerCommand; facts: Facts }>;

export interface Change {
  room: Room;
  events: (GameEvent | RoomEvent)[];
}

function checkOptions(game: Game, options: unknown): { options: object } | Failure {
  const checked = game.options.safeParse(options === undefined ? {} : options);
  return checked.success ? { options: checked.data } : explain(checked.error, 'options');
}

/** The latest version of the game that is asked for, and its options with the defaults filled in. */
export function checkGame(
  games: readonly Game[],
  wish: { game: string; options?: unknown },
): { game: Game; options: object } | Failure {
  const game = findGame(games, wish.game);
  if (!game) {
    const known = [...new Set(games.map(({ id }) => id))].join(', ');
    return fail('bad-request', `game: must be one of ${known}`, 'no-game');
  }
  const checked = checkOptions(game, wish.options);
  return isFailure(checked) ? checked : { game, options: checked.options };
}

export function checkCommand(game: Game, command: Exclude<Command, ChatCommand>): PlayerCommand | Failure {
  if (command.type === 'options') {
    const checked = checkOptions(game, command.options);
    return 'options' in checked ? { type: 'options', ...checked } : checked;
  }
  if (command.type !== 'act') return command;
  const action = game.action.safeParse(command.action);
  if (!action.success) return explain(action.error, 'command.action');
  return { type: 'act', seat: command.seat, turn: command.turn, action: action.data };
}

export function senderOf(input: PlayerInput): Player {
  return { id: input.by, name: input.facts?.name ?? '' };
}
