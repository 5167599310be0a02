import type { Action } from '../contract/game.ts';
import type { ClubState } from './club.ts';
import type { Patch } from './merge-patch.ts';
import type { Channel, Player, RoomState, Versioned } from './state.ts';
import type { TournamentState } from './tournament.ts';

export interface Update {
  room: string;
  v: number;
  patch: Patch;
  events: Versioned[];
  /** This viewer may now see more of the earlier events, and should read them again. */
  reread?: true;
}

export interface ChatLine {
  room: string;
  id: string;
  channel: Channel;
  from: Player;
  text: string;
  at: number;
}

export interface Presence {
  room: string;
  /** The ids of the seated players who are connected. */
  online: string[];
  spectators: number;
  /** For each seated player who is not, the server's time from which the absence counts. */
  away: Record<string, number>;
  /** The same for a lobby's host, who may have no seat. */
  hostAway?: number;
}

export interface EventPage {
  events: Versioned[];
  more?: true;
}

/** What a successful answer to each request holds. */
export interface Answers {
  'room:create': { room: string };
  'room:match': { room: string };
  'room:join': EventPage & {
    room: string;
    v: number;
    state: RoomState;
    /** As in an update, for the events up to `since`. */
    reread?: true;
    chat: ChatLine[];
    /** The game has ended, and this viewer was not in the room during it. */
    chatClosed?: true;
    now: number;
  };
  'room:events': EventPage;
  'room:leave': Record<never, never>;
  'room:command': { v: number };
  'room:legal': { turn: number; actions: Record<string, Action[]> };
  'room:version': { v: number; now: number };
  'club:create': { club: string };
  'club:join': { v: number; state: ClubState; here: string[]; now: number };
  'club:leave': Record<never, never>;
  'club:command': {
    v: number;
    member?: string;
    members?: string[];
    card?: string;
    cards?: string[];
    room?: string;
    rooms?: string[];
  };
  'club:version': { v: number; now: number };
  'tournament:create': { tournament: string };
  'tournament:join': { v: number; state: TournamentState; now: number };
  'tournament:leave': Record<never, never>;
  'tournament:command': { v: number };
  'tournament:version': { v: number; now: number };
  'hall:watch': Record<never, never>;
  'inbox:watch': { now: number };
  'player:look': Record<never, never>;
}

/** What the server sends unasked. */
export interface Broadcasts {
  'room:update': Update;
  'room:chat': ChatLine;
  'room:chat-removed': { room: string; from: string };
  'room:presence': Presence;
  'club:update': { club: string; v: number; patch: Patch; events: Versioned[] };
  'club:presence': { club: string; came: string[]; went: string[] };
  'tournament:update': { tournament: string; v: number; patch: Patch; events: Versioned[] };
  /** The list of rooms has changed; sent to the sockets that asked with `hall:watch`. */
  'hall:changed': Record<never, never>;
  /** These rooms have changed in the player's own list; sent to the sockets that asked with `inbox:watch`. */
  'inbox:changed': { rooms?: string[] };
  'player:changed': { player: Player };
}

/** What a push message holds, for the service worker to show. */
export interface PushMessage {
  kind: 'turn' | 'deadline' | 'started' | 'filled' | 'seat';
  room: string;
  /** The page to open, from the server's root. */
  url: string;
  title: string;
  body: string;
  lang: string;
  /** How many games wait for the reader, for the app's badge. */
  count: number;
}
