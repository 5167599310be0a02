// A tournament as its viewers see it. Standings and brackets are not part of it: `tournaments/` works them out from the games.

export const FORMATS = ['swiss', 'round-robin', 'knockout', 'arena'] as const;
export const RESULTS = ['1-0', '0-1', 'draw', '0-0'] as const;

export type Format = (typeof FORMATS)[number];
export type Result = (typeof RESULTS)[number];

export const MOST_ROUNDS = 50;
export const MOST_ARENA_DAYS = 90;
export const TOURNAMENT_NAME_LENGTH = 60;

/** `first` plays the game's first team. */
export interface Pairing {
  first: string;
  second: string;
  result?: Result;
  /** It was not played. */
  forfeit?: true;
}

export interface Round {
  games: Pairing[];
  bye?: string;
}

export interface TournamentGame extends Pairing {
  round: number;
  /** Absent where an entrant had withdrawn, and the game was forfeited as it was paired. */
  room?: string;
  /** The name of the organiser who set the result, and the first result that it had, if it had one. */
  decided?: { by: string; was?: Result };
}

export interface Entrant {
  /** Their name as it was when they last entered, or left the club. */
  name: string;
  /** From 1. Until the start, it is only the order of entry. */
  seed: number;
  withdrawn?: 'left' | 'absent' | 'removed';
  /** How many games running they have forfeited. */
  missed?: number;
}

/** What an organiser chooses. */
export interface TournamentPlan {
  name?: string;
  game: string;
  options: object;
  format: Format;
  rated: boolean;
  /** Fixed at the start if it was not chosen. An arena has none. */
  rounds?: number;
  /** A round robin in which everyone meets twice. */
  twice?: boolean;
  /** An arena's length. */
  minutes?: number;
  showUpSeconds: number;
  breakSeconds?: number;
}

/** Why a tournament ends before its last round or its time. */
export type EarlyEnding = 'finished' | 'too-few' | 'no-pairing' | 'too-many-games';

export interface TournamentState extends TournamentPlan {
  club: string;
  status: 'open' | 'running' | 'ended';
  /** 0 until the first is paired. In an arena, it counts the times that anyone has been paired. */
  round: number;
  /** By member. */
  entrants: Record<string, Entrant>;
  /** By number, from 1, in the order of rounds and boards. */
  games: Record<number, TournamentGame>;
  /** By round. */
  byes: Record<number, string>;
  /** Games are being paired, or their rooms opened. */
  pairing?: true;
  /** When the next round starts by itself. */
  nextAt?: number;
  /** When an arena pairs no more. */
  endsAt?: number;
  /** No more games are paired, and it ends when the last has a result. */
  closing?: EarlyEnding | 'complete';
  startedAt?: number;
  endedAt?: number;
  deleted?: true;
}

/** What a club lists of one of its tournaments. */
export type TournamentSummary = Pick<TournamentState, 'name' | 'game' | 'format' | 'status'> & { at: number };
