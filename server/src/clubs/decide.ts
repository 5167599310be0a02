import {
  type ClubResult,
  type ClubTable,
  clubRefusalOf,
  FOUNDER,
  isLastOrganiser,
  type Member,
  nameKeyOf,
  placeOf,
  withVerdict,
} from '@turnhall/shared/protocol/club';
import { type Failure, fail } from '@turnhall/shared/protocol/errors';
import { refuse } from '@turnhall/shared/protocol/refusals';
import type { CheckedClubCommand } from '@turnhall/shared/protocol/schemas';
import type { TournamentPlan } from '@turnhall/shared/protocol/tournament';
import { unlessWithin } from '../limits/refusals.ts';
import type { Input as LogInput } from '../log/model.ts';
import type { GameResult } from '../rooms/decide/input.ts';
import type { Limits } from '../system/limit-settings.ts';
import {
  applyTournamentRequest,
  type TournamentHost,
  type TournamentRequest,
  unfinishedTournaments,
} from './tournament-tables.ts';

// A club's decisions, all pure. As for rooms, `judge` holds every refusal, and a logged command is only applied.

const RECENT_RESULTS = 10;

/** Everything that is true of a club. Its parts are those of its view, so that a patch skips what has not changed. */
export interface Club extends TournamentHost {
  format: 1;
  code: string;
  v: number;
  /** How many places there have ever been. It numbers them. */
  places: number;
  /** By member: the version that made their card, and the member who asked for it. */
  cards: Record<string, { v: number; by: string }>;
  /** Players who left while silenced, and by whom, so that coming back does not end it. */
  silencedLeavers: Record<string, string>;
}

/** The last is how `tournament:create` reaches a club. */
export type Command = CheckedClubCommand | { type: 'tournament'; plan: TournamentPlan };

export type ServerCommand =
  | TournamentRequest
  | { type: 'start'; room: string }
  | { type: 'result'; result: GameResult }
  | { type: 'forget'; player: string };

export interface Facts {
  /** The sender's own name. */
  name?: string;
  /** The place that the sender's card is for. The card itself is never logged. */
  cardOf?: string;
  /** The rooms to open. */
  tables?: Pick<ClubTable & { room: string }, 'room' | 'teams' | 'slow'>[];
  /** The code of the tournament to make. */
  tournament?: string;
}

export type Input = LogInput<{ command: Command; serverCommand: ServerCommand; facts: Facts }>;
type PlayerInput = Extract<Input, { by: string }>;

/** In place of cards, it names the members whose cards the sender is to be given. */
export type Receipt = Partial<
  Record<'member' | 'room' | 'tournament' | 'cardFor', string> &
    Record<'members' | 'rooms' | 'cardsFor', string[]>
>;

export interface Change {
  club: Club;
  answer?: Receipt;
}

const NOTHING_YET = {
  cards: {},
  silencedLeavers: {},
  tables: {},
  recent: {},
  results: {},
  corrections: 0,
  tournaments: {},
  pastTournaments: [],
};

export function openClub(
  code: string,
  name: string,
  founder: { id: string; name: string },
  at: number,
): Club {
  return {
    format: 1,
    code,
    v: 0,
    at,
    name,
    locked: false,
    chat: true,
    members: { [FOUNDER]: { name: founder.name, role: 'organiser', player: founder.id } },
    places: 1,
    ...NOTHING_YET,
  };
}

/** An organiser keeps the cards that they made, so those end when they stop being one. */
export function cardVersionOf({ cards, members }: Club, member: string): number | undefined {
  const card = cards[member];
  return card && members[card.by]?.role === 'organiser' ? card.v : undefined;
}

/** Making a name's key costs far more than comparing it, and a member changes only by being replaced. */
const nameKeys = new WeakMap<Member, string>();

function keyOfMember(member: Member): string {
  if (!nameKeys.has(member)) nameKeys.set(member, nameKeyOf(member.name));
  return nameKeys.get(member) ?? '';
}

function unlessNamesFree({ members }: Club, names: string[], except?: string): Failure | undefined {
  const taken = (name: string, where: string) =>
    fail('bad-request', `The name “${name}” is ${where}.`, 'name-taken');
  const wanted = new Map<string, string>();
  for (const name of names) {
    if (wanted.has(nameKeyOf(name))) return taken(name, 'in the list twice');
    wanted.set(nameKeyOf(name), name);
  }
  for (const id in members) {
    const name = members[id] && id !== except ? wanted.get(keyOfMember(members[id])) : undefined;
    if (name !== undefined) return taken(name, 'in the club already');
  }
  return undefined;
}

function unlessRoomFor(club: Club, names: string[], limits: Limits): Failure | undefined {
  const count = Object.keys(club.members).length + names.length;
  return unlessWithin(limits, 'maxClubMembers', count) ?? unlessNamesFree(club, names);
}

function unlessMayOpen(club: Club, { by, facts }: PlayerInput, limits: Limits): Failure | undefined {
  const [open, more, own] = [Object.values(club.tables), facts?.tables?.length ?? 0, placeOf(club, by) ?? ''];
  if (more === 0) return refuse('too-few-free');
  const waiting = open.filter(({ challenger, started }) => challenger === own && !started).length;
  return (
    unlessWithin(limits, 'maxClubTables', open.length + more) ??
    (club.members[own]?.role === 'organiser'
      ? undefined
      : unlessWithin(limits, 'maxMemberChallenges', waiting + 1))
  );
}

export function judge(club: Club, input: PlayerInput, limits: Limits): Failure | undefined {
  const { by, command, facts } = input;
  const reason = club.deleted ? 'no-club' : clubRefusalOf(club, by, command);
  if (reason) return refuse(reason);
  switch (command.type) {
    case 'enter': {
      const own = placeOf(club, by);
      if (command.card === undefined)
        return own ? undefined : unlessRoomFor(club, [command.name ?? facts?.name ?? ''], limits);
      if (facts?.cardOf === undefined) return refuse('bad-card');
      const isSteppingDown = club.members[facts.cardOf]?.role !== 'organiser' && isLastOrganiser(club, own);
      return isSteppingDown ? refuse('last-organiser') : undefined;
    }
    case 'add':
      return unlessRoomFor(club, command.names, limits);
    case 'rename':
      return unlessNamesFree(club, [command.name], command.member);
    case 'table':
    case 'pair':
      return unlessMayOpen(club, input, limits);
    case 'tournament':
      return unlessWithin(limits, 'maxClubTournaments', unfinishedTournaments(club).length + 1);
    default:
      return undefined;
  }
}

/** The club's next version, or the very same club if the input changes nothing. */
export function apply(club: Club, input: Input): Change {
  const next = { ...club, v: club.v + 1, at: input.at };
  const change =
    input.by === undefined
      ? { club: applyServerCommand(next, input.command) }
      : applyPlayerCommand(next, input);
  return change.club === next ? { ...change, club } : change;
}

function withChanges<Whole extends object>(whole: Whole, changes: Partial<Whole>): Whole {
  const isSame = Object.entries(changes).every(([key, value]) => Reflect.get(whole, key) === value);
  return isSame ? whole : { ...whole, ...changes };
}

function changeMember(club: Club, id: string | undefined, changes: Partial<Member>): Club {
  const member = id === undefined ? undefined : club.members[id];
  const changed = member && withChanges(member, changes);
  return id && changed && changed !== member
    ? { ...club, members: { ...club.members, [id]: changed } }
    : club;
}

function addMembers(club: Club, added: Member[]): { club: Club; ids: string[] } {
  const entries = added.map((member, index): [string, Member] => [`m${club.places + 1 + index}`, member]);
  return {
    club: {
      ...club,
      places: club.places + added.length,
      members: { ...club.members, ...Object.fromEntries(entries) },
    },
    ids: entries.map(([id]) => id),
  };
}

function removeMember(club: Club, id: string): Club {
  const { [id]: member, ...members } = club.members;
  const { [id]: _, ...cards } = club.cards;
  const silencedLeavers =
    member?.player && member.silencedBy !== undefined
      ? { ...club.silencedLeavers, [member.player]: member.silencedBy }
      : club.silencedLeavers;
  return { ...club, members, cards, silencedLeavers };
}

function enter(club: Club, { by, facts }: PlayerInput, name = facts?.name ?? ''): Change {
  const own = placeOf(club, by);
  const place = facts?.cardOf ?? own;
  if (place !== undefined) {
    // A player holds one place, so on a shared computer the earlier one waits for its own card.
    const released = place === own ? club : changeMember(club, own, { player: undefined });
    return { club: changeMember(released, place, { player: by }), answer: { member: place } };
  }
  const { [by]: silencedBy, ...silencedLeavers } = club.silencedLeavers;
  const member: Member = {
    name,
    role: 'member',
    player: by,
    silenced: silencedBy ? true : undefined,
    silencedBy,
  };
  const added = addMembers({ ...club, silencedLeavers }, [member]);
  return { club: added.club, answer: { member: added.ids[0] } };
}

function issueCards(club: Club, members: string[], by: string): Club {
  const issued = Object.fromEntries(members.map((member) => [member, { v: club.v, by }]));
  return { ...club, cards: { ...club.cards, ...issued } };
}

function closeClub(club: Club): Club {
  const { format, code, v, at, places } = club;
  return {
    format,
    code,
    v,
    at,
    places,
    name: '',
    locked: true,
    chat: false,
    members: {},
    ...NOTHING_YET,
    deleted: true,
  };
}

function applyPlayerCommand(club: Club, input: PlayerInput): Change {
  const { command, facts, at } = input;
  const own = placeOf(club, input.by) ?? '';
  const by = club.members[own]?.name ?? '';
  switch (command.type) {
    case 'enter':
      return enter(club, input, command.name);
    case 'quit':
      return { club: removeMember(club, own) };
    case 'remove':
      return { club: removeMember(club, command.member) };
    case 'add': {
      const added = addMembers(
        club,
        command.names.map((name) => ({ name, role: 'member' })),
      );
      return { club: added.club, answer: { members: added.ids } };
    }
    case 'card':
      return { club: issueCards(club, [command.member], own), answer: { cardFor: command.member } };
    case 'cards':
      return { club: issueCards(club, command.members, own), answer: { cardsFor: command.members } };
    case 'rename':
      return { club: changeMember(club, command.member, { name: command.name }) };
    case 'role': {
      const changed = changeMember(club, command.member, { role: command.role });
      // A card that was handed round the class must not come to open an organiser's place.
      const { [command.member]: _, ...cards } = club.cards;
      return { club: changed !== club && command.role === 'organiser' ? { ...changed, cards } : changed };
    }
    case 'silence': {
      const silence = { silenced: command.on || undefined, silencedBy: command.on ? by : undefined };
      return { club: changeMember(club, command.member, silence) };
    }
    case 'settings': {
      const { name = club.name, locked = club.locked, chat = club.chat } = command;
      const chatOffBy = chat ? undefined : (club.chatOffBy ?? by);
      return { club: withChanges(club, { name, locked, chat, chatOffBy }) };
    }
    case 'announce':
      return {
        club: withChanges(club, { announcement: command.text ? { text: command.text, by, at } : undefined }),
      };
    case 'table':
    case 'pair': {
      const { game, options, rated } = command;
      const isChallenge =
        command.type === 'table' && (command.challenge === true || club.members[own]?.role !== 'organiser');
      const common = { game, options: Object(options), rated, at, challenger: isChallenge ? own : undefined };
      const opened = (facts?.tables ?? []).map(({ room, ...table }): [string, ClubTable] => [
        room,
        { ...common, ...table },
      ]);
      const rooms = opened.map(([room]) => room);
      return {
        club: { ...club, tables: { ...club.tables, ...Object.fromEntries(opened) } },
        answer: command.type === 'table' ? { room: rooms[0] } : { rooms },
      };
    }
    case 'tournament': {
      const [{ name, game, format }, tournament = ''] = [command.plan, facts?.tournament];
      const listed = { name, game, format, status: 'open' as const, at };
      return {
        club: { ...club, tournaments: { ...club.tournaments, [tournament]: listed } },
        answer: { tournament },
      };
    }
    // The club changes when the room reports its ending. This version holds the job that asks for that.
    case 'adjudicate':
      return { club: { ...club } };
    case 'delete':
      return { club: closeClub(club) };
  }
}

/** A game that was called off leaves no result, unless it is a tournament's, where it counts. */
function takeResult(club: Club, { room, game, outcome, played, rated, seats }: GameResult): Club {
  const { [room]: table, ...tables } = club.tables;
  if (!table) return club;
  if (outcome.reason === 'aborted' && !table.tournament) return { ...club, tables };
  const nameOf = (member: string) => Object.values(seats).find((seat) => seat.member === member)?.name ?? '';
  const teams = Object.entries(table.teams).map(([team, members]) => [
    team,
    members.map((member) => ({ member, name: nameOf(member) })),
  ]);
  const { tournament, verdict } = table;
  const ending: ClubResult = {
    room,
    game,
    at: club.at,
    teams: Object.fromEntries(teams),
    outcome,
    played,
    rated,
    tournament,
  };
  const result = withVerdict(ending, verdict);
  const kept = Object.values(club.recent)
    .sort((a, b) => a.at - b.at)
    .slice(1 - RECENT_RESULTS);
  return {
    ...club,
    tables,
    recent: Object.fromEntries([...kept, result].map((each) => [each.room, each])),
    results: { ...club.results, [game]: (club.results[game] ?? 0) + 1 },
  };
}

/** A deleted player quits. If they were the last organiser, whoever has been on the roster longest takes over. */
function forget(club: Club, player: string): Club {
  const own = placeOf(club, player);
  if (own === undefined) return club;
  const rest = removeMember(changeMember(club, own, { silencedBy: undefined }), own);
  if (!isLastOrganiser(club, own)) return rest;
  const heir = Object.keys(rest.members).find((id) => rest.members[id]?.player);
  return heir === undefined ? closeClub(club) : changeMember(rest, heir, { role: 'organiser' });
}

function applyServerCommand(club: Club, command: ServerCommand): Club {
  switch (command.type) {
    case 'start': {
      const table = club.tables[command.room];
      return table
        ? { ...club, tables: { ...club.tables, [command.room]: { ...table, started: true } } }
        : club;
    }
    case 'result':
      return takeResult(club, command.result);
    case 'forget':
      return forget(club, command.player);
    default:
      return applyTournamentRequest(club, command);
  }
}
