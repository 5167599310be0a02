import type { GameEvent, Outcome } from '../contract/game.ts';

export const STATUSES = ['lobby', 'playing', 'ended'] as const;
export const OFFERS = ['draw', 'takeback', 'rematch'] as const;
export const CHANNELS = ['all', 'team', 'spectators'] as const;

export type Status = (typeof STATUSES)[number];
export type Offer = (typeof OFFERS)[number];
export type Channel = (typeof CHANNELS)[number];

/** Someone who is gone for less than this has only reloaded, or lost their link for a moment. */
export const LEAVING_MS = 10_000;
/** How long a player must have been away before a claim, a stand-in or a vote goes ahead without them. */
export const ABSENCE_MS = 60_000;
/** How long a lobby's host must have been away before any seated player may start the game. */
export const HOST_ABSENCE_MS = 5 * 60_000;
export const TIMEOUTS_BEFORE_STAND_IN = 2;

/** The ids of an imported game's players begin with this; nobody can connect as one. */
export const IMPORTED_PLAYER = 'imported:';

export interface Player {
  id: string;
  name: string;
}

/** A player with the token that proves it. */
export interface Identity {
  player: Player;
  token: string;
}

/** A browser or a program that is signed in as a player. */
export interface Device {
  id: string;
  /** The one that asks. */
  current?: true;
  lastSeenAt: number;
  browser?: string;
  platform?: string;
}

/** The person for whom a seat is kept. `member` is their place in whatever arranged the game. */
export interface Reservation extends Player {
  member?: string;
}

export interface SeatState {
  team: string;
  /** Only this person can take the seat. Where seats are fixed, it stays after they have. */
  reserved?: Reservation;
  player?: Player;
  /** A bot's level. Beside a `player`, it is standing in for them. */
  bot?: string;
}

/** A wish for a seat of a running game, and who has agreed so far. */
export interface SeatRequest {
  player: Player;
  agreed: string[];
}

export type Seats = Record<string, SeatState>;

export interface Deadline {
  /** The server's time, in milliseconds since 1970. */
  at: number;
  /** `clock`: the acting seat's clock is running. `first-move`: the game ends then. `seat`: reservations do. */
  kind: 'clock' | 'turn' | 'days' | 'first-move' | 'seat';
}

/** What a room allows. It is fixed when the room opens. */
export interface Policy {
  draws: boolean;
  takebacks: boolean;
  aborts: boolean;
  /** Whether a player may claim the win against an absent opponent. */
  claims: boolean;
  /** Whether seats pass between people and bots during the game. */
  standIns: boolean;
  /** `agreed`: both sides must want it, and swap. `open`: one offer opens a new lobby. */
  rematch: 'agreed' | 'open' | 'none';
  start: 'when-seated' | 'by-host';
  /** `open`: anyone may take a seat that is not reserved, and reservations lapse. `fixed`: only reserved people play. */
  seats: 'open' | 'fixed';
  /** What it means when someone misses their first move, or does not take their fixed seat. */
  noShow: 'abort' | 'forfeit';
  host: 'stays' | 'none';
  rated: boolean;
}

export interface Fairness {
  commitment: string;
  /** From the start: the ids of the commands by which people sat, which key the draws along with the seed. */
  ids?: string[];
  /** From the end. */
  seed?: string;
}

/** A room as one viewer sees it. */
export interface RoomState<Options extends object = object, View extends object = object> {
  game: string;
  rulesVersion: number;
  options: Options;
  policy: Policy;
  listed: boolean;
  /** The code of the club whose table it is. */
  club?: string;
  /** The code of the tournament whose game it is. */
  tournament?: string;
  /** The member who asked for this table. The others sit only if they agree to. */
  challenger?: string;
  /** Opened by `room:match`, for whoever asks for the same game next. */
  quick?: true;
  status: Status;
  /** Empty if the policy has no host. */
  host: string;
  /** From the start, only those in play. */
  seats: Seats;
  /** As in the game's rules. */
  minSeats?: number;
  /** Of more than two sides, those that have left the game, in order. */
  out?: string[];
  /** The sides that the rules have put out. */
  eliminated?: string[];
  /** The team of everyone who has played in this game, which they can never change. */
  playedFor: Record<string, string>;
  turn: number;
  toAct: string[];
  /** The teams that have acted. */
  acted: string[];
  /** How many of the latest actions could be taken back, up to two. */
  undoable?: number;
  view?: View;
  outcome?: Outcome;
  fairness?: Fairness;
  /** Each seat's milliseconds when this turn began. A running clock shows `deadline.at` less the time now. */
  clocks?: Record<string, number>;
  deadline?: Deadline;
  /** The team that made each open offer. */
  offers?: Partial<Record<Offer, string>>;
  /** The offers that were declined during this turn, as `what:team`. */
  declined?: string[];
  /** Those of the viewer's own team who have voted to resign. */
  resigned?: string[];
  /** Since when a battle or a search has been waiting for a person to come back. */
  paused?: number;
  /** The seated players who were away at the start, and have not come since. */
  unseen?: string[];
  /** How many turns running each player has let the timer run out. */
  missed: Record<string, number>;
  /** Who held a seat earlier in this game: people who gave one up, and bots whose seat was taken. */
  former?: SeatState[];
  /** The latecomers whom a team has refused, as `player:team`. */
  turnedAway?: string[];
  /** The ids of those whom the host has removed. They can only watch. */
  banned?: string[];
  /** By the seat that is asked for. */
  requests?: Record<string, SeatRequest>;
  /** The code of the rematch's room. */
  rematch?: string;
  /** For a game that was played elsewhere: the tags of the file that it came from. */
  imported?: Record<string, string>;
}

/** What the room itself tells, beside the game's own events. */
export type RoomEvent =
  | { type: 'start' }
  | { type: 'end'; winner?: string; reason: string; ranking?: string[][] }
  | { type: 'offer' | 'decline' | 'offer-withdrawn' | 'offer-lapsed'; what: Offer; team: string }
  | { type: 'takeback'; plies: number; clocks?: Record<string, number> }
  | { type: 'resign'; player: Player; team: string }
  | { type: 'timeout'; seat: string }
  /** One of more than two sides has left the game, and later a turn of its was passed over. */
  | { type: 'side-out'; team: string }
  | { type: 'seat-skipped'; seat: string }
  | { type: 'host' | 'stand-in' | 'return' | 'turn-away' | 'request-lapsed' | 'called-off'; player: Player }
  /** The seat was a bot's, of the level `bot`, or the person's in `from`. */
  | { type: 'take-over'; seat: string; player: Player; bot?: string; from?: Player }
  | { type: 'give-up' | 'seat-freed'; seat: string; player: Player }
  | { type: 'options-changed' }
  /** What an organiser of the room's club did. `by` is their name. */
  | { type: 'adjudicated'; by: string }
  | { type: 'removed'; player: Player; by: string }
  | { type: 'renamed'; player: Player; from: string; by: string }
  /** The service was down, and the deadline was put off by `ms`. */
  | { type: 'delay'; ms: number };

const ROOM_EVENTS: Record<RoomEvent['type'], true> = {
  start: true,
  end: true,
  offer: true,
  decline: true,
  takeback: true,
  resign: true,
  timeout: true,
  host: true,
  'stand-in': true,
  return: true,
  'take-over': true,
  'give-up': true,
  'turn-away': true,
  delay: true,
  'offer-withdrawn': true,
  'offer-lapsed': true,
  'request-lapsed': true,
  'called-off': true,
  'seat-freed': true,
  'options-changed': true,
  adjudicated: true,
  removed: true,
  renamed: true,
  'side-out': true,
  'seat-skipped': true,
};

export function isRoomEvent<Event extends GameEvent>(event: Event): event is Event & RoomEvent {
  return Object.hasOwn(ROOM_EVENTS, event.type);
}

export type Versioned<Event extends GameEvent = GameEvent> = Event & { v: number };

/** A row of `GET /api/rooms`. */
export interface RoomSummary {
  room: string;
  game: string;
  options: object;
  status: Status;
  host: string;
  seats: Seats;
  minSeats?: number;
  outcome?: Outcome;
  paused?: number;
  unseen?: string[];
  former?: SeatState[];
  imported?: true;
  /** An imported game's own date, as far as its file knows it: `1912`, `1912-10` or `1912-10-29`. */
  playedOn?: string;
  /** What its file says that it was part of. */
  event?: string;
  quick?: true;
  club?: string;
  tournament?: string;
  challenger?: string;
  createdAt: number;
}

/** A row of `GET /api/players/me/rooms`. */
export interface OwnRoom extends RoomSummary {
  yourTurn: boolean;
  deadline?: Deadline;
  turn?: number;
  /** The player is known to have the room in front of them somewhere. */
  looking?: true;
  /** The player's own view, while it is their turn. */
  view?: object;
}

/** Whether a running game has a clock or a timer in seconds. Any other is slow, and waits for whoever is away. */
export function isLive({ clocks, deadline }: Pick<RoomState, 'clocks' | 'deadline'>): boolean {
  return clocks !== undefined || (deadline !== undefined && deadline.kind !== 'days');
}
