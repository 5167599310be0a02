import type { Game } from '@turnhall/shared/contract/game';
import { isFailure, refuse } from '@turnhall/shared/protocol/errors';
import { isStoodIn, peopleOf } from '@turnhall/shared/protocol/seating';
import { botSeatOf } from './bot-work.ts';
import { abort, claim, resign } from './endings.ts';
import type { Change, Decision, Input, PlayerInput, ServerCommand } from './input.ts';
import { ban, joinTeam, kick, rename, seatBot, sit, stand, start, unlessHostInLobby } from './lobby.ts';
import { answerOffer, offer } from './offers.ts';
import { act, finish, runOutOfTime } from './play.ts';
import { type Room, revise } from './room.ts';
import { admit, comeBack, standIn } from './takeovers.ts';

/** The next version of a room, or a refusal. It is pure, so the log can be played through it again. */
export function decide(game: Game, room: Room, input: Input): Decision {
  const { at } = input;
  const isPerson = input.by !== undefined && botSeatOf(input.by) === undefined;
  const next = revise(room, { v: room.v + 1, at, touchedAt: isPerson ? at : room.touchedAt });
  if (input.by === undefined) return byServer(game, next, input.command);
  if (room.banned?.includes(input.by)) return refuse('banned');
  const absentee =
    room.status === 'playing' &&
    isStoodIn(room.seats, input.by) &&
    peopleOf(room.seats).find(({ id }) => id === input.by);
  if (!absentee) return byPlayer(game, next, input);
  // Any command shows that its sender is back.
  const back = comeBack(next, absentee);
  const decision = byPlayer(game, back.room, input);
  return isFailure(decision)
    ? decision
    : { room: decision.room, events: [...back.events, ...decision.events] };
}

/** For inputs that were accepted once already. */
export function redo(game: Game, room: Room, input: Input): Change {
  const decision = decide(game, room, input);
  if (isFailure(decision)) throw new Error(`Version ${room.v + 1} is refused: ${decision.error.message}`);
  return decision;
}

function byPlayer(game: Game, room: Room, input: PlayerInput): Decision {
  const { command, by } = input;
  switch (command.type) {
    case 'act':
      return act(game, room, input, command);
    case 'sit':
      return sit(game, room, input, command.seat);
    case 'team':
      return joinTeam(game, room, input, command.team);
    case 'stand':
      return stand(game, room, by, command.seat);
    case 'rename':
      return rename(room, input);
    case 'options':
      return unlessHostInLobby(room, by) ?? { room: { ...room, options: command.options }, events: [] };
    case 'bot':
      return seatBot(game, room, input, command.seat, command.level);
    case 'admit':
      return admit(room, by, command.seat, command.yes);
    case 'ban':
      return ban(room, by, command.player);
    case 'kick':
      return kick(room, by, command.seat);
    case 'start':
      return start(game, room, input);
    case 'resign':
      return resign(game, room, by);
    case 'abort':
      return abort(game, room, by);
    case 'claim':
      return claim(game, room, input);
    case 'offer':
      return offer(game, room, input, command.what);
    case 'accept':
    case 'decline':
      return answerOffer(game, room, input, command.what, command.type === 'accept');
  }
}

function byServer(game: Game, room: Room, command: ServerCommand): Decision {
  switch (command.type) {
    case 'deadline':
      return runOutOfTime(game, room);
    case 'desert':
      return finish(room, { reason: 'abandoned' });
    case 'expire':
      return finish(room, { reason: 'aborted' });
    case 'cut-off':
      return finish(room, { reason: 'too-long' });
    case 'stand-in':
      return standIn(room, command.player);
    case 'return':
      return comeBack(room, command.player);
    case 'delay': {
      const deadline = room.deadline && { ...room.deadline, at: room.deadline.at + command.ms };
      return { room: { ...room, deadline }, events: [command] };
    }
    case 'host':
      return { room: { ...room, host: command.player.id }, events: [command] };
  }
}
