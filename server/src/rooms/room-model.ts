import { findGame, type Game } from '@turnhall/shared/contract/game';
import { type Failure, isFailure } from '@turnhall/shared/protocol/errors';
import { refuse } from '@turnhall/shared/protocol/refusals';
import { peopleOf, teamOf } from '@turnhall/shared/protocol/seating';
import type { RoomState } from '@turnhall/shared/protocol/state';
import type { BotPool } from '../bots/pool.ts';
import type { OutsideGame } from '../games/load.ts';
import { makeJob } from '../jobs/job-runner.ts';
import { makeCreated, makeEntry } from '../log/entries.ts';
import type { Consequences, LogContext, Change as LoggedChange, Model } from '../log/model.ts';
import type { IndexRows } from '../storage/commit.ts';
import type { JobRow } from '../storage/rows.ts';
import type { Entropy } from '../system/entropy.ts';
import type { Settings } from '../system/settings.ts';
import type { TaskThread } from '../system/task-thread.ts';
import { type Arrangement, arrangeRematch, openArranged, resultOf } from './decide/arrangement.ts';
import { dueAt } from './decide/bot-work.ts';
import { decide, nextCommand, replay } from './decide/decide.ts';
import type { Change, Facts, Input, PlayerCommand, ServerCommand } from './decide/input.ts';
import { noticesOf } from './decide/notices.ts';
import { isVoid, lobbyGraceOf, type Room, upgradeSnapshot } from './decide/room.ts';
import { audienceOf, isSummaryChanged, membersOf, stateFor, summaryOf } from './decide/views.ts';
import type { FileTasks } from './files/file-tasks.ts';
import { gameOf } from './game-of.ts';
import type { InboxNews } from './inbox-news.ts';
import { RulesAudit } from './rules-audit.ts';

// Rooms as a kind of versioned log: this file joins the pure decisions in `decide` to the machinery in `log`.

/** The kind of job that takes a `Notice` to its player. */
export const NOTICE_JOB = 'notice';

export interface Sender {
  id: string;
  /** The round trip to the sender, as the server measured it. */
  lagMs: number;
  /** Asked before an offer of a rematch is stored, since each may open a room. */
  mayOpenRoom?(): Promise<Failure | undefined>;
}

export interface RoomTypes {
  state: Room;
  view: RoomState;
  command: PlayerCommand;
  serverCommand: ServerCommand;
  facts: Facts;
  sender: Sender;
}

/** What all the rooms of one server share. */
export interface RoomContext extends LogContext {
  /** Every version of every game, the outside ones too. */
  games: readonly Game[];
  outside: readonly OutsideGame[];
  settings: Settings;
  entropy: Entropy;
  bots: Pick<BotPool, 'ask'>;
  files: Pick<TaskThread<FileTasks>, 'run'>;
  /** Tells those who watch the list of rooms. */
  listingChanged(): void;
  inboxNews: InboxNews;
}

/** An action's entry notes what its seat had left afterwards, so that an export need not replay the room. */
function toLogged({ command }: Input, { room, events }: Change): LoggedChange<RoomTypes> {
  const clock = command.type === 'act' ? room.clocks?.[command.seat] : undefined;
  return { state: room, events, notes: clock === undefined ? undefined : { clock } };
}

/** The state and the first entries of the room that an arrangement opens. */
export function openRows(
  game: Game,
  arrangement: Arrangement,
  fresh: { code: string; seed: string; at: number },
) {
  const { room, versions } = openArranged(game, arrangement, fresh);
  return {
    state: room,
    entries: versions.map(([input, change]) => makeEntry(input, toLogged(input, change))),
  };
}

function indexOf(game: Game, room: Room): IndexRows {
  const { code, status, createdAt: created_at } = room;
  return {
    rooms: [
      {
        code,
        game: room.game,
        status,
        listed: room.listed && !isVoid(room) ? 1 : 0,
        played: status === 'lobby' || isVoid(room) ? 0 : 1,
        created_at,
        updated_at: room.at + lobbyGraceOf(game, room),
        summary: JSON.stringify(summaryOf(room)),
      },
    ],
    members: membersOf(room).map((player) => ({
      room: code,
      player,
      ended: status === 'ended' ? 1 : 0,
      created_at,
      imported: room.imported ? 1 : 0,
    })),
  };
}

/** An arranged game's result is stored, and a job takes it to whoever arranged the game. */
function reportResult(room: Room): Consequences | undefined {
  const { code, arrangedBy, outcome, at } = room;
  if (!arrangedBy || !outcome) return undefined;
  const result = resultOf(room, outcome);
  return {
    results: [{ room: code, arranged_by: arrangedBy.code, ended_at: at, result: JSON.stringify(result) }],
    jobs: [makeJob(`result:${code}`, arrangedBy, { type: 'result', result }, at)],
  };
}

/** A job for each person whom a change concerns, unless they are looking. So a game between people who are there writes none. */
export function noticeJobsOf(
  before: Room | undefined,
  room: Room,
  by: string | undefined,
  isLooking: (player: string) => boolean,
): JobRow[] {
  const { code, v, at } = room;
  return noticesOf(before, room, by)
    .filter(({ player }) => !isLooking(player))
    .map((notice) => makeJob(`notice:${code}:${v}:${notice.player}`, { kind: NOTICE_JOB, code }, notice, at));
}

export function makeRoomModel(
  context: RoomContext,
  isLooking: (room: string, player: string) => boolean,
): Model<RoomTypes> {
  const { games, outside, settings, entropy } = context;
  const audit = new RulesAudit(context);
  const model: Model<RoomTypes> = {
    kind: 'room',
    notFound: refuse('no-room'),
    parseSnapshot(text) {
      const stored: Room = JSON.parse(text);
      return upgradeSnapshot(gameOf(games, stored), stored);
    },
    audit: (room) =>
      outside.some(({ id }) => id === room.game) ? audit.check(gameOf(games, room), room) : undefined,
    decide(room, input) {
      const change = decide(gameOf(games, room), room, input, settings.maxRoomVersions);
      return isFailure(change) ? change : toLogged(input, change);
    },
    replay: (room, input) => toLogged(input, replay(gameOf(games, room), room, input)),
    nextCommand: (room) => nextCommand(room, settings.maxRoomVersions),
    dueAt: (room) => (nextCommand(room, settings.maxRoomVersions) ? room.at : dueAt(room)),
    indexOf: (room) => indexOf(gameOf(games, room), room),
    isIndexChanged: isSummaryChanged,
    consequencesOf(before, room, input) {
      if (before.status !== 'ended' && room.status === 'ended') return reportResult(room);
      const isHere = (player: string) => isLooking(room.code, player);
      if (!room.rematch || before.rematch || input.by === undefined) {
        const jobs = noticeJobsOf(before, room, input.by, isHere);
        if (room.club && before.status !== room.status) {
          const start = { type: 'start', room: room.code };
          jobs.push(makeJob(`start:${room.code}`, { kind: 'club', code: room.club }, start, room.at));
        }
        return jobs.length > 0 ? { jobs } : undefined;
      }
      // In the same commit, so that a rematch's code always leads to a room.
      const latest = findGame(games, room.game) ?? gameOf(games, room);
      const fresh = { code: room.rematch, seed: entropy.seed(), at: input.at };
      const { state, entries } = openRows(latest, arrangeRematch(room, input), fresh);
      const created = [makeCreated(model, state, { creator: room.code })];
      return { entries, created, jobs: noticeJobsOf(undefined, state, input.by, isHere) };
    },
    audienceOf: (room, player) => audienceOf(gameOf(games, room), room, player),
    viewOf: (room, audience) => stateFor(gameOf(games, room), room, audience),
    hasWiderPast: (room, player, since) =>
      room.status !== 'lobby' &&
      gameOf(games, room).hasSecrets &&
      (room.teamSince[player] ?? 0) > since &&
      teamOf(room.seats, player) !== undefined,
    servedFirst: ({ seats }) => peopleOf(seats).map(({ id }) => id),
  };
  return model;
}
