import { commitTo, GENERATOR } from '@turnhall/shared/chance/fairness';
import type { Game, Outcome } from '@turnhall/shared/contract/game';
import type { Deadline, Offer, SeatRequest, Seats, Status } from '@turnhall/shared/protocol/state';

export interface Dice {
  generator: string;
  seed: string;
  commitment: string;
  /** For each seated player, the id of the command by which they last sat. */
  satBy: Record<string, string>;
  /** Both are fixed at the start. */
  ids?: string[];
  key?: string;
}

export interface Lag {
  /** How much may still be given back. */
  quota: number;
  /** The round trip measured at this seat's latest move. */
  latest: number;
}

/** Everything that is true of a room, secrets included. It is stored as JSON and never changed in place. */
export interface Room {
  code: string;
  game: string;
  rulesVersion: number;
  options: object;
  listed: boolean;
  quick?: true;
  createdAt: number;
  v: number;
  /** The time of the latest change. */
  at: number;
  /** The time of the latest change by a person. */
  touchedAt: number;
  status: Status;
  host: string;
  seats: Seats;
  /** The version at which each player joined their team, whose earlier chat is not theirs to read. */
  teamSince: Record<string, number>;
  /** The team of everyone who has played in this game, which they can never change. */
  sworn: Record<string, string>;
  /** How many turns running each player has let the timer run out. */
  missed: Record<string, number>;
  requests?: Record<string, SeatRequest>;
  banned?: string[];
  turn: number;
  toAct: string[];
  /** The game's own state, from the start. */
  play?: unknown;
  /** How many steps the rules have taken; it numbers their draws. */
  steps: number;
  /** The teams that have acted. */
  acted: string[];
  outcome?: Outcome;
  dice?: Dice;
  clocks?: Record<string, number>;
  lag?: Record<string, Lag>;
  deadline?: Deadline;
  offers?: Partial<Record<Offer, string>>;
  /** Offers declined during this turn, as `what:team`. */
  declined?: string[];
  resigned?: string[];
  rematch?: string;
  imported?: Record<string, string>;
}

export interface Opening {
  code: string;
  options: object;
  listed: boolean;
  quick?: true;
  host: string;
  at: number;
  /** Secret; used only if the game has chance. */
  seed: string;
}

export function openRoom(game: Game, { code, options, listed, quick, host, at, seed }: Opening): Room {
  return {
    code,
    game: game.id,
    rulesVersion: game.version,
    options,
    listed,
    quick,
    createdAt: at,
    v: 0,
    at,
    touchedAt: at,
    status: 'lobby',
    host,
    seats: Object.fromEntries(game.seats.map(({ id, team }) => [id, { team }])),
    teamSince: {},
    sworn: {},
    missed: {},
    turn: 0,
    toAct: [],
    steps: 0,
    acted: [],
    dice: game.usesChance ? { generator: GENERATOR, seed, commitment: commitTo(seed), satBy: {} } : undefined,
  };
}

/** `{...room, ...changes}` for the path of every move: copies made here share one shape, which keeps them all quick. */
export function revise(room: Room, changes: Partial<Room>): Room {
  const copy = {
    code: room.code,
    game: room.game,
    rulesVersion: room.rulesVersion,
    options: room.options,
    listed: room.listed,
    quick: room.quick,
    createdAt: room.createdAt,
    v: room.v,
    at: room.at,
    touchedAt: room.touchedAt,
    status: room.status,
    host: room.host,
    seats: room.seats,
    teamSince: room.teamSince,
    sworn: room.sworn,
    missed: room.missed,
    requests: room.requests,
    banned: room.banned,
    turn: room.turn,
    toAct: room.toAct,
    play: room.play,
    steps: room.steps,
    acted: room.acted,
    outcome: room.outcome,
    dice: room.dice,
    clocks: room.clocks,
    lag: room.lag,
    deadline: room.deadline,
    offers: room.offers,
    declined: room.declined,
    resigned: room.resigned,
    rematch: room.rematch,
    imported: room.imported,
  } satisfies Record<keyof Room, unknown>;
  return Object.assign(copy, changes);
}
