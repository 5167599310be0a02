import { commitTo, GENERATOR } from '@turnhall/shared/chance/fairness';
import { DAY_MS, drawsWith, type Game, type Outcome } from '@turnhall/shared/contract/game';
import type {
  Deadline,
  Offer,
  Policy,
  SeatRequest,
  SeatState,
  Seats,
  Status,
} from '@turnhall/shared/protocol/state';

/** The format of a snapshot. The first had no number. */
const FORMAT = 2;

export interface Dice {
  generator: string;
  seed: string;
  commitment: string;
  /** For each seated player, the id of the command by which they last sat. */
  satBy: Record<string, string>;
  /** Their sittings before that. Another of their devices may have sent one, and will look for it in the key. */
  satEarlier?: Record<string, string[]>;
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
  format: typeof FORMAT;
  code: string;
  game: string;
  rulesVersion: number;
  options: object;
  policy: Policy;
  /** The log that is told this room's result. */
  arrangedBy?: { kind: string; code: string };
  club?: string;
  tournament?: string;
  challenger?: string;
  /** The version of the club whose roster the seats follow, once it has changed. */
  rosterV?: number;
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
  minSeats?: number;
  out?: string[];
  eliminated?: string[];
  /** The version at which each player joined their team, whose earlier chat is not theirs to read. */
  teamSince: Record<string, number>;
  /** The team of everyone who has played in this game, which they can never change. */
  playedFor: Record<string, string>;
  /** The seats that the start gave to people who had not chosen them. */
  dealt?: Record<string, string>;
  /** How many turns running each player has let the timer run out. */
  missed: Record<string, number>;
  requests?: Record<string, SeatRequest>;
  turnedAway?: string[];
  banned?: string[];
  paused?: number;
  /** The days of a turn, where it is counted so and people are not expected to be there. Set at the start. */
  byDays?: number;
  /** The latest turn whose people were reminded of its deadline. */
  reminded?: number;
  unseen?: string[];
  /** Those who asked for their own stand-in. A join does not end it, since a page reconnects by itself. */
  excused?: string[];
  former?: SeatState[];
  turn: number;
  toAct: string[];
  /** The game's own state, from the start. */
  play?: unknown;
  /** How many steps the rules have taken; it numbers their draws. */
  steps: number;
  /** The teams that have acted. */
  acted: string[];
  /** Whether a bot has made any move, if only as a stand-in. Kept only in a rated room. */
  botMoved?: true;
  undoable?: number;
  outcome?: Outcome;
  dice?: Dice;
  clocks?: Record<string, number>;
  /** For each standing action, its seat's clock before it. A room from before this was kept lacks the first ones. */
  pastClocks?: number[];
  lag?: Record<string, Lag>;
  deadline?: Deadline;
  offers?: Partial<Record<Offer, string>>;
  /** Offers declined during this turn, as `what:team`. */
  declined?: string[];
  /** Likewise for those that were withdrawn. */
  withdrawn?: string[];
  resigned?: string[];
  rematch?: string;
  imported?: Record<string, string>;
  playedOn?: string;
}

export interface Opening {
  code: string;
  options: object;
  listed: boolean;
  host: string;
  at: number;
  /** Secret; used only if the game has chance. */
  seed: string;
}

/** The policy of a room that people open for themselves. */
export function defaultPolicy(game: Game): Policy {
  const isDuel = game.duel !== undefined;
  return {
    draws: isDuel,
    takebacks: isDuel,
    aborts: true,
    claims: isDuel,
    standIns: !isDuel,
    rematch: isDuel ? 'agreed' : 'open',
    start: isDuel ? 'when-seated' : 'by-host',
    seats: 'open',
    noShow: 'abort',
    host: 'stays',
    rated: false,
  };
}

export function openRoom(game: Game, { code, options, listed, host, at, seed }: Opening): Room {
  return {
    format: FORMAT,
    code,
    game: game.id,
    rulesVersion: game.version,
    options,
    policy: defaultPolicy(game),
    listed,
    createdAt: at,
    v: 0,
    at,
    touchedAt: at,
    status: 'lobby',
    host,
    seats: Object.fromEntries(game.seats.map(({ id, team }) => [id, { team }])),
    minSeats: game.minSeats,
    teamSince: {},
    playedFor: {},
    missed: {},
    turn: 0,
    toAct: [],
    steps: 0,
    acted: [],
    dice: diceFor(game, options, seed),
  };
}

export function diceFor(game: Game, options: object, seed: string): Room['dice'] {
  return drawsWith(game, options)
    ? { generator: GENERATOR, seed, commitment: commitTo(seed), satBy: {} }
    : undefined;
}

/** Brings a stored room of any released format to the present one. */
export function upgradeSnapshot(
  game: Game,
  stored: Room | (Omit<Room, 'format'> & { format?: undefined; sworn: Room['playedFor'] }),
): Room {
  if (stored.format === FORMAT) return stored;
  if (stored.format !== undefined)
    throw new Error('The snapshot has a newer format than this Turnhall knows.');
  const { sworn, ...room } = stored;
  return {
    ...room,
    format: FORMAT,
    policy: defaultPolicy(game),
    playedFor: sworn,
    undoable: undoableIn(game, room.play),
  };
}

/** No takeback undoes more than two actions, and a number that stops there stays out of later patches. */
export function undoableIn({ duel }: Game, play: unknown): number | undefined {
  return duel && play !== undefined ? Math.min(2, duel.plies(play)) : undefined;
}

/** Whether it is a lobby that was closed. Such a room is in no list and nobody's history, and is soon removed. */
export function isVoid({ status, play, outcome, tournament }: Room): boolean {
  return status === 'ended' && !tournament && play === undefined && outcome?.reason !== 'forfeit';
}

export function turnDaysOf(game: Game, { options }: Room): number | undefined {
  const timing = game.timing(options);
  return timing.kind === 'days' ? timing.days : undefined;
}

/** How much longer than others a lobby is kept: the friend whom it waits for may take as long to come as to move. */
export function lobbyGraceOf(game: Game, room: Room): number {
  return room.status === 'lobby' ? (turnDaysOf(game, room) ?? 0) * DAY_MS : 0;
}

/** An empty list is left out of a room. */
export function without(ids: string[] | undefined, ...gone: string[]): string[] | undefined {
  const rest = ids?.filter((id) => !gone.includes(id));
  return rest?.length ? rest : undefined;
}

export function changeSeats(
  room: Room,
  ids: string[],
  change: (seat: SeatState, id: string) => SeatState,
): Room {
  if (ids.length === 0) return room;
  const seats = Object.entries(room.seats).map(([id, seat]) => [
    id,
    ids.includes(id) ? change(seat, id) : seat,
  ]);
  return { ...room, seats: Object.fromEntries(seats) };
}

export function withoutReservations(room: Room): Room {
  const ids = Object.keys(room.seats).filter((id) => room.seats[id]?.reserved);
  return changeSeats(room, ids, ({ reserved: _, ...seat }) => seat);
}

/** `{...room, ...changes}` for the path of every move: copies made here share one shape, which keeps them all quick. */
export function revise(room: Room, changes: Partial<Room>): Room {
  const copy = {
    format: room.format,
    code: room.code,
    game: room.game,
    rulesVersion: room.rulesVersion,
    options: room.options,
    policy: room.policy,
    arrangedBy: room.arrangedBy,
    club: room.club,
    tournament: room.tournament,
    challenger: room.challenger,
    rosterV: room.rosterV,
    listed: room.listed,
    quick: room.quick,
    createdAt: room.createdAt,
    v: room.v,
    at: room.at,
    touchedAt: room.touchedAt,
    status: room.status,
    host: room.host,
    seats: room.seats,
    minSeats: room.minSeats,
    out: room.out,
    eliminated: room.eliminated,
    teamSince: room.teamSince,
    playedFor: room.playedFor,
    dealt: room.dealt,
    missed: room.missed,
    requests: room.requests,
    turnedAway: room.turnedAway,
    banned: room.banned,
    paused: room.paused,
    byDays: room.byDays,
    reminded: room.reminded,
    unseen: room.unseen,
    excused: room.excused,
    former: room.former,
    turn: room.turn,
    toAct: room.toAct,
    play: room.play,
    steps: room.steps,
    acted: room.acted,
    botMoved: room.botMoved,
    undoable: room.undoable,
    outcome: room.outcome,
    dice: room.dice,
    clocks: room.clocks,
    pastClocks: room.pastClocks,
    lag: room.lag,
    deadline: room.deadline,
    offers: room.offers,
    declined: room.declined,
    withdrawn: room.withdrawn,
    resigned: room.resigned,
    rematch: room.rematch,
    imported: room.imported,
    playedOn: room.playedOn,
  } satisfies Record<keyof Room, unknown>;
  return Object.assign(copy, changes);
}
