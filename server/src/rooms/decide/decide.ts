import type { Game } from '@turnhall/shared/contract/game';
import { type Failure, isFailure } from '@turnhall/shared/protocol/errors';
import { isEqual } from '@turnhall/shared/protocol/merge-patch';
import { refusalOf } from '@turnhall/shared/protocol/permissions';
import { refuse } from '@turnhall/shared/protocol/refusals';
import { botSeatOf, peopleOf, reservedFor, teamOf } from '@turnhall/shared/protocol/seating';
import { adjudicate, followRoster } from './club-table.ts';
import { depart } from './departure.ts';
import type { Change, Input, PlayerCommand, PlayerInput, ServerCommand } from './input.ts';
import {
  ban,
  changeOptions,
  closeReservations,
  joinTeam,
  kick,
  rename,
  reserve,
  seatBot,
  sit,
  stand,
  switchTo,
  vacate,
} from './lobby.ts';
import {
  accept,
  concede,
  concedingTeam,
  decline,
  dropOffer,
  dropVotes,
  offer,
  resign,
  withdraw,
} from './offers.ts';
import { isMissed, pause, welcomeBack } from './pauses.ts';
import { abort, act, begin, claim, finish, forfeit, runOutOfTime } from './play.ts';
import { type Room, revise } from './room.ts';
import { admit, cover, dropRequest, grantableSeat, grantSeat, standIn, unsparedSeat } from './takeovers.ts';

// A room's decisions, all pure. `decide` judges a new input, and `replay` applies one that was accepted before.
// A stored log must mean the same in every release: so what a command does never changes, a new refusal goes into
// `refusalOf`, which a replay skips, and new behaviour comes as a new fact or a new server command.

/** They keep a game going or end it, and nobody can repeat one without the other side. */
const PROGRESS: PlayerCommand['type'][] = ['act', 'resign', 'claim', 'abort', 'accept', 'decline'];

/** Two team-mates could vote and decline without end. */
const isProgress = (command: PlayerCommand) =>
  PROGRESS.includes(command.type) && !('what' in command && command.what === 'resignation');

/** The room's next version, a refusal, or the very same room if the input changes nothing. */
export function decide(
  game: Game,
  room: Room,
  input: Input,
  mostVersions = Number.POSITIVE_INFINITY,
): Change | Failure {
  const refusal = input.by !== undefined && refusalOf(room, input.by, input.command, input.facts?.awayMs);
  if (refusal) return refuse(refusal);
  const change = apply(game, room, input);
  if (isFailure(change)) return change;
  if (changesNothing(room, change)) return { room, events: [] };
  if (input.by === undefined) return change;
  // The second half of the versions is kept for play, or one person could use them up and so call off a lost game.
  const mayUseAll = room.status === 'ended' || isProgress(input.command);
  return room.v < (mayUseAll ? mostVersions : mostVersions / 2) ? change : refuse('too-many-versions');
}

/** It throws if the game's rules no longer accept a logged action. */
export function replay(game: Game, room: Room, input: Input): Change {
  const change = apply(game, room, input.by === undefined ? input : respelled(game, input));
  if (isFailure(change)) throw new Error(`Version ${room.v + 1} is refused: ${change.error.message}`);
  return change;
}

function respelled(game: Game, input: PlayerInput): Input {
  const { command } = input;
  if (command.type !== 'act' || !game.asStored) return input;
  return { ...input, command: { ...command, action: game.asStored(command.action) } };
}

/**
 * What the room calls for by itself: an end when its versions are used up, or a waiting decision for which nobody
 * is missing any more, because someone who had a say has left.
 */
export function nextCommand(room: Room, mostVersions = Number.POSITIVE_INFINITY): ServerCommand | undefined {
  if (room.status === 'ended') return undefined;
  if (room.v >= (room.status === 'lobby' ? mostVersions / 2 : mostVersions - 1)) return { type: 'cut-off' };
  if (room.resigned?.some((id) => !teamOf(room.seats, id))) return { type: 'drop-votes' };
  const team = concedingTeam(room);
  if (team !== undefined) return { type: 'concede', team };
  const unspared = unsparedSeat(room);
  if (unspared !== undefined) return { type: 'drop-request', seat: unspared };
  const seat = grantableSeat(room);
  return seat === undefined ? undefined : { type: 'grant-seat', seat };
}

function changesNothing(before: Room, { room, events }: Change): boolean {
  if (events.length > 0 || room.steps !== before.steps) return false;
  return isEqual(before, { ...room, v: before.v, at: before.at, touchedAt: before.touchedAt });
}

/** Only the game's rules can refuse here. */
function apply(game: Game, room: Room, input: Input): Change | Failure {
  const { at } = input;
  const isPerson = input.by !== undefined && botSeatOf(input.by) === undefined;
  const next = revise(room, { v: room.v + 1, at, touchedAt: isPerson ? at : room.touchedAt });
  if (input.by === undefined) return applyServerCommand(game, next, input.command);
  if (!isMissed(room, input.by)) return applyPlayerCommand(game, next, input);
  // Any command shows that its sender is back.
  const back = welcomeBack(game, next, input.by);
  const change = applyPlayerCommand(game, back.room, input);
  return isFailure(change) ? change : { room: change.room, events: [...back.events, ...change.events] };
}

function applyPlayerCommand(game: Game, room: Room, input: PlayerInput): Change | Failure {
  const { command, by } = input;
  switch (command.type) {
    case 'act':
      return act(game, room, input, command);
    case 'sit':
      return (command.switch ? switchTo : sit)(game, room, input, command.seat);
    case 'team':
      return joinTeam(game, room, input, command.team);
    case 'stand':
      return stand(room, by, command.seat);
    case 'pass':
      if (room.policy.seats === 'fixed') return abort(room, by);
      return { room: vacate(room, reservedFor(room.seats, by)), events: [] };
    case 'rename':
      return rename(room, input);
    case 'options':
      return changeOptions(game, room, command.options, input.facts?.spareSeed);
    case 'bot':
      return seatBot(game, room, input, command.seat, command.level);
    case 'admit':
      return admit(room, by, command.seat, command.yes);
    case 'ban':
      return ban(room, command.player);
    case 'kick':
      return kick(room, command.seat);
    case 'start':
      return begin(game, room, input);
    case 'resign':
      return resign(game, room, by);
    case 'abort':
      return abort(room, by);
    case 'claim':
      return claim(game, room, input);
    case 'cover':
      return cover(room, by, command.player ?? by);
    case 'offer':
      return offer(game, room, input, command.what);
    case 'accept':
      return accept(game, room, input, command.what);
    case 'decline':
      return command.what === 'resignation'
        ? dropVotes(
            room,
            peopleOf(room.seats, teamOf(room.seats, by)).map(({ id }) => id),
          )
        : decline(room, by, command.what);
    case 'withdraw':
      return command.what === 'resignation' ? dropVotes(room, [by]) : withdraw(room, command.what);
  }
}

function applyServerCommand(game: Game, room: Room, command: ServerCommand): Change {
  switch (command.type) {
    case 'deadline':
      return room.status === 'lobby' ? closeReservations(room) : runOutOfTime(game, room);
    case 'desert':
      return finish(room, { reason: 'abandoned' });
    case 'expire':
      return finish(room, { reason: 'aborted' });
    case 'cut-off':
      return finish(room, { reason: 'too-long' });
    case 'stand-in':
      return standIn(room, command.player);
    case 'return':
      return welcomeBack(game, room, command.player.id);
    case 'pause':
      return { room: pause(room), events: [] };
    case 'remind':
      return { room: { ...room, reminded: room.turn }, events: [] };
    case 'depart':
      return depart(game, room, command.player);
    case 'roster':
      return followRoster(game, room, command);
    case 'adjudicate':
      return adjudicate(room, command);
    case 'no-show':
      return forfeit(room, command.teams);
    case 'lapse':
      return dropOffer(room, command.what, 'offer-lapsed');
    case 'drop-request':
      return dropRequest(room, command.seat);
    case 'delay': {
      const deadline = room.deadline && { ...room.deadline, at: room.deadline.at + command.ms };
      return { room: { ...room, deadline }, events: [command] };
    }
    // Only in stored logs: a host is no longer replaced.
    case 'host':
      return { room: { ...room, host: command.player.id }, events: [command] };
    case 'reserve':
      return { room: reserve(room, { [command.seat]: command.player }, command.until), events: [] };
    case 'drop-votes':
      // Someone who has given up their seats may be let in again, and has not resigned then.
      return dropVotes(room, room.resigned?.filter((id) => !teamOf(room.seats, id)) ?? []);
    case 'concede':
      return concede(game, room, command.team);
    case 'grant-seat':
      return grantSeat(room, command.seat);
    case 'result': {
      // A rematch that was closed unplayed is soon removed, so its players may ask for another.
      const hasLapsed = command.result.room === room.rematch && !command.result.played;
      return { room: hasLapsed ? { ...room, rematch: undefined } : room, events: [] };
    }
  }
}
