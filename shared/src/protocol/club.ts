import type { Outcome } from '../contract/game.ts';
import type { RoomReason } from './refusals.ts';
import type { ClubCommand } from './schemas.ts';
import type { TournamentSummary } from './tournament.ts';

// A club as its viewers see it, and what each of them may do. The server and the page both ask here.

export const ROLES = ['organiser', 'member'] as const;
export const CLUB_NAME_LENGTH = 60;
/** A rating whose deviation is above this rests on few games. */
export const PROVISIONAL_DEVIATION = 110;

/** Places are numbered from this one, which is that of the club's maker. */
export const FOUNDER = 'm1';

/** The place that a card says it is for: the number before its first dash. Only the server can tell if it is good. */
export function placeOnCard(card: string): string {
  return `m${Number.parseInt(card, 10)}`;
}

/** A place on the roster. */
export interface Member {
  name: string;
  role: (typeof ROLES)[number];
  /** The id of the player who holds the place, if anyone does. */
  player?: string;
  silenced?: true;
  /** The name of the organiser who did that. */
  silencedBy?: string;
}

/** An organiser's word on a tournament's game, which stands whatever its room says. `v` is the tournament's version. */
export interface Verdict {
  v: number;
  outcome: Outcome;
}

/** One of the club's rooms, until it ends. */
export interface ClubTable {
  game: string;
  options: object;
  teams: Record<string, string[]>;
  rated: boolean;
  at: number;
  /** The member who asked for it. The others may decline. */
  challenger?: string;
  started?: true;
  /** Its turns take days, so its people are free for other games meanwhile. */
  slow?: true;
  tournament?: string;
  round?: number;
  verdict?: Verdict;
}

export interface ClubResult {
  room: string;
  game: string;
  at: number;
  /** With the names that they had then. */
  teams: Record<string, { member: string; name: string }[]>;
  outcome: Outcome;
  /** False for a forfeit before the start. */
  played: boolean;
  rated: boolean;
  tournament?: string;
  /** The `v` of the verdict that gave it its outcome. */
  decided?: number;
}

export interface ClubState {
  name: string;
  locked: boolean;
  chat: boolean;
  /** The name of the organiser who switched chat off. */
  chatOffBy?: string;
  announcement?: { text: string; by: string; at: number };
  members: Record<string, Member>;
  /** By room. */
  tables: Record<string, ClubTable>;
  /** The latest results, by room. */
  recent: Record<string, ClubResult>;
  /** By game, how many results it has. A ladder changes only with this, with `corrections` and with the roster. */
  results: Record<string, number>;
  /** How many times a result has been changed afterwards. */
  corrections: number;
  /** By code: those that are open or running, and the latest that have ended. */
  tournaments: Record<string, TournamentSummary>;
  deleted?: true;
}

export interface LadderRow {
  member: string;
  name: string;
  rating: number;
  deviation: number;
  provisional?: true;
  played: number;
  won: number;
  drawn: number;
  lost: number;
}

/** A row of `GET /api/players/me/clubs`. */
export interface OwnClub {
  club: string;
  name: string;
  member: string;
  role: Member['role'];
}

/** A command, or the wish to make a tournament. */
type Intent = ClubCommand | { type: 'tournament' };

type Roster = Pick<ClubState, 'members'>;

/** A member's id comes from a client, and may be `constructor`. */
export function memberAt({ members }: Roster, id: string): Member | undefined {
  return Object.hasOwn(members, id) ? members[id] : undefined;
}

/** The place that a player holds. */
export function placeOf({ members }: Roster, player: string | undefined): string | undefined {
  if (player !== undefined) for (const id in members) if (members[id]?.player === player) return id;
  return undefined;
}

export function membersAt({ teams }: Pick<ClubTable, 'teams'>): string[] {
  return Object.values(teams).flat();
}

/**
 * Those who are playing or called to a table. A challenge holds nobody up until it is accepted.
 * A slow table holds up only another slow round, and only until it begins, so that a second press opens nothing.
 */
export function busyMembers({ tables }: Pick<ClubState, 'tables'>, forSlow = false): Set<string> {
  const holding = Object.values(tables).filter(({ slow, started, challenger }) =>
    started ? !slow : !challenger && (forSlow || !slow),
  );
  return new Set(holding.flatMap(membersAt));
}

/** A game that was not rated stays so. */
export function withVerdict(result: ClubResult, verdict: Verdict | undefined): ClubResult {
  if (!verdict || verdict.v <= (result.decided ?? 0)) return result;
  const { v, outcome } = verdict;
  return { ...result, outcome, decided: v, rated: result.rated && outcome.reason === 'adjudicated' };
}

/** Two names are the same if a reader could not tell them apart in a list. */
export function nameKeyOf(name: string): string {
  const plain = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return plain
    .toLowerCase()
    .replace(/[\s\u2800]+/g, ' ')
    .trim();
}

/** Whether the club would be left with no organiser who can act, were this member no longer one. */
export function isLastOrganiser({ members }: Roster, member: string | undefined): boolean {
  const acting = Object.keys(members).filter((id) => members[id]?.role === 'organiser' && members[id].player);
  return acting.length === 1 && acting[0] === member;
}

/** Why this player's role, or the roster, does not allow a command. Names, cards and limits are the server's to judge. */
export function clubRefusalOf(
  club: Pick<ClubState, 'members' | 'locked' | 'tables'>,
  by: string,
  command: Intent,
): RoomReason | undefined {
  const own = placeOf(club, by);
  if (command.type === 'enter')
    return club.locked && own === undefined && command.card === undefined ? 'club-locked' : undefined;
  if (own === undefined) return 'not-member';
  if (command.type === 'quit') return isLastOrganiser(club, own) ? 'last-organiser' : undefined;
  const isOwnTable = command.type === 'table' && membersAt(command).includes(own);
  if (club.members[own]?.role !== 'organiser' && !isOwnTable) return 'not-organiser';
  if (namedIn(command).some((id) => !memberAt(club, id))) return 'no-member';
  switch (command.type) {
    case 'remove':
      return isLastOrganiser(club, command.member) ? 'last-organiser' : undefined;
    case 'role':
      return command.role === 'member' && isLastOrganiser(club, command.member)
        ? 'last-organiser'
        : undefined;
    case 'adjudicate': {
      const table = Object.hasOwn(club.tables, command.room) ? club.tables[command.room] : undefined;
      if (!table) return 'no-table';
      return command.winner === undefined || Object.hasOwn(table.teams, command.winner)
        ? undefined
        : 'no-team';
    }
    default:
      return undefined;
  }
}

function namedIn(command: Intent): string[] {
  if ('member' in command) return [command.member];
  if ('members' in command) return command.members;
  return command.type === 'table' ? membersAt(command) : [];
}
