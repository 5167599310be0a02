import type { Action, GameEvent, Outcome } from '../contract/game.ts';
import type { Fairness, Seats, Status } from '../protocol/state.ts';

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
  status: Status;
  seats: Seats;
  outcome?: Outcome;
  fairness?: Fairness & { generator: string };
  /** For a game that was played elsewhere: the tags of the file that it came from. */
  imported?: Record<string, string>;
  /** The latest view: a spectator's, or at the end with nothing hidden. */
  view?: object;
  steps: RecordStep[];
}
