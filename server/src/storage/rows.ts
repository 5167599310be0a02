import type { Member } from '@turnhall/shared/protocol/club';
import type { Channel, Status } from '@turnhall/shared/protocol/state';

// Rows as they are stored. Times are milliseconds since 1970, and structured values are JSON text.

export interface PlayerRow {
  id: string;
  /** Empty from the player's deletion until their rooms have been seen to, when the row goes. */
  name: string;
  created_at: number;
  key_hash: string | null;
  transfer_hash: string | null;
  transfer_expires_at: number | null;
}

/** A device has several tokens once its cookie has been used, since whoever holds the earlier ones may still be there. */
export interface TokenRow {
  hash: string;
  player: string;
  device: string;
  /** Null in a token of an earlier release, until its holder next asks who they are. */
  cookie_hash: string | null;
  browser: string | null;
  platform: string | null;
  last_seen_at: number;
}

/** Where a browser takes push messages, and the keys that they are encrypted to. */
export interface SubscriptionRow {
  endpoint: string;
  player: string;
  device: string;
  p256dh: string;
  auth: string;
  language: string;
  /** How the push service can reach this server's operator. */
  contact: string;
  saved_at: number;
}

export interface SnapshotRow {
  code: string;
  /** The version that `snapshot` holds; the log may be ahead of it. */
  v: number;
  snapshot: string;
}

export interface NewSnapshotRow extends SnapshotRow {
  kind: string;
  creator: string;
  creation_id: string | null;
  /** No later than the log's next deadline, and null if it has none. See `SnapshotTable.park` for 0 and less. */
  due_at: number | null;
}

export interface EntryRow {
  code: string;
  v: number;
  at: number;
  sender: string | null;
  command_id: string | null;
  input: string;
  events: string;
}

export interface JobRow {
  id: string;
  kind: string;
  code: string;
  payload: string;
  due_at: number;
  attempts: number;
}

/** How an arranged game ended. It stays when the room is removed. */
export interface ResultRow {
  room: string;
  /** The code of the log that arranged the game. */
  arranged_by: string;
  ended_at: number;
  result: string;
}

/** What lists show of a room, as of its latest snapshot. */
export interface RoomRow {
  code: string;
  game: string;
  status: Status;
  listed: 0 | 1;
  /** Whether its game began or was forfeited. A lobby that was only closed is soon removed. */
  played: 0 | 1;
  created_at: number;
  /** From when it counts as idle. For the lobby of a slow game, that is a turn's time after its latest change. */
  updated_at: number;
  summary: string;
}

/** A room's host or one of its seated players. */
export interface MemberRow {
  player: string;
  room: string;
  ended: 0 | 1;
  created_at: number;
  imported: 0 | 1;
}

/** An imported game, which has this in place of a log. */
export interface DocumentRow {
  code: string;
  document: string;
}

/** Someone who was in a room during its game, without a seat. */
export interface AttendeeRow {
  room: string;
  player: string;
}

export interface ChatRow {
  room: string;
  id: string;
  /** The room's version when the line was written. */
  v: number;
  at: number;
  channel: Channel;
  /** Empty unless the channel is `team`. */
  team: string;
  sender: string;
  name: string;
  text: string;
}

/** What a club's rooms and its members' home pages need to know of it. */
export interface ClubRow {
  code: string;
  name: string;
  chat: 0 | 1;
}

/** A place that someone holds or has held. */
export interface ClubMemberRow {
  club: string;
  member: string;
  player: string | null;
  name: string;
  role: Member['role'];
  silenced: 0 | 1;
}

/** `v` is the version of the club that took the result in, which fixes the order in which games are rated. */
export interface ClubResultRow {
  club: string;
  v: number;
  result: string;
}

export interface OutageRow {
  from_at: number;
  to_at: number;
}

export interface Tables {
  schema_version: { version: number };
  /** Names a database that several nodes share. */
  installation: { id: number; name: string };
  players: PlayerRow;
  tokens: TokenRow;
  subscriptions: SubscriptionRow;
  server_keys: { name: string; value: string };
  snapshots: NewSnapshotRow;
  log: EntryRow;
  jobs: JobRow;
  results: ResultRow;
  rooms: RoomRow;
  members: MemberRow;
  documents: DocumentRow;
  chat: ChatRow;
  attendees: AttendeeRow;
  clubs: ClubRow;
  club_members: ClubMemberRow;
  club_results: ClubResultRow;
  club_appearances: { club: string; member: string; v: number };
  /** Written by the club's tournaments, and read beside its results. */
  club_verdicts: { club: string; room: string; verdict: string };
  heartbeat: { id: number; at: number };
  outages: OutageRow;
}
