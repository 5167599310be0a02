import { findGame } from '@turnhall/shared/contract/game';
import { type ClubState, membersAt, placeOf } from '@turnhall/shared/protocol/club';
import type { Failure } from '@turnhall/shared/protocol/errors';
import { refuse } from '@turnhall/shared/protocol/refusals';
import { makeJob } from '../jobs/job-runner.ts';
import { makeCreated } from '../log/entries.ts';
import type { Consequences, Model } from '../log/model.ts';
import type { ServerCommand as RoomCommand } from '../rooms/decide/input.ts';
import { noticeJobsOf, openRows, type RoomContext } from '../rooms/room-model.ts';
import type { RoomRegistry } from '../rooms/room-registry.ts';
import type { Commit, PatchedRows } from '../storage/commit.ts';
import type { ClubMemberRow, JobRow } from '../storage/rows.ts';
import {
  apply,
  type Club,
  type Command,
  type Facts,
  type Input,
  judge,
  type ServerCommand,
} from './decide.ts';
import { arrangementOf } from './tables.ts';
import {
  type ClubNews,
  endingOf,
  type TournamentOpening,
  unfinishedTournaments,
} from './tournament-tables.ts';

// Clubs as a kind of versioned log, and all that a club's change writes beside its entry.

/** The kind of job that removes the rows of a deleted club or tournament. */
export const REMOVAL_JOB = 'club-removal';
/** By then no node still holds a copy that has not read the deletion. */
const REMOVAL_LAG_MS = 5 * 60_000;

export interface ClubSender {
  id: string;
  /** What they entered with, kept apart from the command so that it is not logged. */
  card?: string;
  /** Asked last, before their command is stored, with the number of rooms that it may open. */
  charge(rooms: number): Promise<Failure | undefined>;
}

export interface ClubTypes {
  state: Club;
  view: ClubState;
  command: Command;
  serverCommand: ServerCommand;
  facts: Facts;
  sender: ClubSender;
}

/** The ids of the jobs that a version of a club has for its rooms begin so. */
export const jobPrefixOf = (code: string, v: number) => `club:${code}:${v}:`;

export function removalJobOf({ code, v, at }: { code: string; v: number; at: number }): JobRow {
  return makeJob(`${REMOVAL_JOB}:${code}`, { kind: REMOVAL_JOB, code }, { v }, at + REMOVAL_LAG_MS);
}

/** The rooms that an input opens. */
export function roomsOpenedBy({ command, facts }: Input): string[] {
  return (command.type === 'open' ? command.tables : (facts?.tables ?? [])).map(({ room }) => room);
}

/** Gives the first row of a tournament's log. */
export type TournamentOpener = (opening: TournamentOpening) => NonNullable<Commit['created']>[number];

function changedMembers(before: Club | undefined, { members }: Club): string[] {
  if (before?.members === members) return [];
  const changed: string[] = [];
  for (const id in members) if (members[id] !== before?.members[id]) changed.push(id);
  for (const id in before?.members) if (!members[id]) changed.push(id);
  return changed;
}

/** `before` is absent for a new club. */
export function rowsOf(
  before: Club | undefined,
  club: Club,
  changed = changedMembers(before, club),
): PatchedRows {
  const { code, v, name, chat } = club;
  const held = changed.filter((id) => club.members[id]?.player ?? before?.members[id]?.player);
  const toRow = (member: string): ClubMemberRow => {
    const { player = null, name = '', role = 'member', silenced } = club.members[member] ?? {};
    return { club: code, member, player, name, role, silenced: silenced ? 1 : 0 };
  };
  const results = Object.values(club.recent).filter(({ room }) => !before?.recent[room]);
  return {
    clubs: name === before?.name && chat === before.chat ? [] : [{ code, name, chat: chat ? 1 : 0 }],
    club_members: held.map(toRow),
    club_results: results.map((result) => ({ club: code, v, result: JSON.stringify(result) })),
    club_appearances: results.flatMap(({ teams }) =>
      Object.values(teams)
        .flat()
        .map(({ member }) => ({ club: code, member, v })),
    ),
  };
}

/** What this change asks of rooms that are open already, by room. */
function commandsForRooms(
  before: Club,
  club: Club,
  input: Input,
  changed: string[],
): [string, RoomCommand][] {
  const { command } = input;
  const by = before.members[placeOf(before, input.by) ?? '']?.name;
  if (command.type === 'adjudicate')
    return [
      [command.room, { type: 'adjudicate', by: by ?? '', winner: command.winner, abort: command.abort }],
    ];
  if (command.type === 'verdict' && club.tables[command.room]) {
    const { winner, reason } = command.verdict.outcome;
    const abort = winner === undefined && reason !== 'adjudicated';
    return [[command.room, { type: 'adjudicate', by: command.by, winner, abort }]];
  }
  if (command.type === 'delete')
    return Object.keys(before.tables).map((room) => [
      room,
      { type: 'adjudicate', by: by ?? '', abort: true },
    ]);
  const moved = changed.filter((id) => {
    const [was, is] = [before.members[id], club.members[id]];
    return was && (was.name !== is?.name || was.player !== is.player);
  });
  if (moved.length === 0) return [];
  return Object.entries(before.tables).flatMap(([room, table]): [string, RoomCommand][] => {
    if (!membersAt(table).some((id) => moved.includes(id))) return [];
    const members = membersAt(table).flatMap((id) => {
      const member = club.members[id];
      return member ? [[id, { name: member.name, player: member.player }]] : [];
    });
    const organiser = command.type === 'rename' || command.type === 'remove' ? by : undefined;
    return [[room, { type: 'roster', v: club.v, members: Object.fromEntries(members), by: organiser }]];
  });
}

/** What this change tells the club's tournaments, by tournament. */
function newsForTournaments(
  before: Club,
  club: Club,
  { command }: Input,
  changed: string[],
): [string, ClubNews][] {
  if (club.deleted)
    return [...Object.keys(before.tournaments), ...before.pastTournaments].map((code) => [
      code,
      { type: 'delete' },
    ]);
  if (command.type === 'open') return [[command.tournament, { type: 'opened', v: command.v }]];
  if (command.type === 'result') {
    const table = before.tables[command.result.room];
    return table?.tournament ? [[table.tournament, endingOf(table, command.result)]] : [];
  }
  const member = changed.find((id) => !club.members[id]);
  const name = before.members[member ?? '']?.name ?? '';
  return member ? unfinishedTournaments(club).map((code) => [code, { type: 'removed', member, name }]) : [];
}

function viewOf(club: Club): ClubState {
  const { name, locked, chat, chatOffBy, announcement, members, deleted } = club;
  const { tables, recent, results, corrections, tournaments } = club;
  return {
    name,
    locked,
    chat,
    chatOffBy,
    announcement,
    members,
    tables,
    recent,
    results,
    corrections,
    tournaments,
    deleted,
  };
}

export function makeClubModel(
  { games, settings, entropy }: RoomContext,
  rooms: RoomRegistry,
  openTournament: TournamentOpener,
): Model<ClubTypes> {
  function replay(club: Club, input: Input) {
    const { club: state, answer } = apply(club, input);
    return { state, events: [], answer };
  }

  /** In the club's own commit, so that a table is never without its room, nor a room without its table. */
  function openRooms(club: Club, input: Input) {
    const { command, by, at } = input;
    const showUpMs = command.type === 'open' ? command.showUpMs : undefined;
    return roomsOpenedBy(input).map((code) => {
      const table = club.tables[code];
      const game = table && findGame(games, table.game);
      if (!game) throw new Error(`The table ${code} has no game.`);
      const { state } = openRows(game, arrangementOf(game, club, table, showUpMs), {
        code,
        seed: entropy.seed(),
        at,
      });
      const created = makeCreated(rooms.model, state, { creator: club.code });
      return { created, jobs: noticeJobsOf(undefined, state, by, () => false) };
    });
  }

  function consequencesOf(before: Club, club: Club, input: Input): Consequences {
    const { code, v, at } = club;
    const changed = changedMembers(before, club);
    const opened = openRooms(club, input);
    const jobs: JobRow[] = commandsForRooms(before, club, input, changed).map(([room, command]) =>
      makeJob(jobPrefixOf(code, v) + room, { kind: rooms.model.kind, code: room }, command, at),
    );
    for (const [tournament, news] of newsForTournaments(before, club, input, changed)) {
      // A tournament waits for the jobs whose ids begin with its code, as a club does.
      const id =
        news.type === 'opened'
          ? `tournament:${tournament}:${news.v}:opened`
          : jobPrefixOf(code, v) + tournament;
      jobs.push(makeJob(id, { kind: 'tournament', code: tournament }, news, at));
    }
    if (club.deleted) jobs.push(removalJobOf(club));
    const created = opened.map((each) => each.created);
    if (input.command.type === 'tournament' && input.facts?.tournament)
      created.push(
        openTournament({ code: input.facts.tournament, club: code, plan: input.command.plan, at }),
      );
    return {
      rows: rowsOf(before, club, changed),
      created,
      jobs: [...jobs, ...opened.flatMap((each) => each.jobs)],
    };
  }

  return {
    kind: 'club',
    notFound: refuse('no-club'),
    parseSnapshot(text) {
      const club: Club = JSON.parse(text);
      if (club.format !== 1) throw new Error('The snapshot has a newer format than this Turnhall knows.');
      return club;
    },
    decide: (club, input) => (input.by !== undefined && judge(club, input, settings)) || replay(club, input),
    replay,
    dueAt: () => undefined,
    indexOf: () => ({}),
    isIndexChanged: (_, { deleted }) => deleted === true,
    consequencesOf,
    audienceOf: () => 'everyone',
    viewOf,
  };
}
