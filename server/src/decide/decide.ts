import type { Game } from '@turnhall/shared/contract/game';
import { isFailure } from '@turnhall/shared/protocol/errors';
import { abort, claim, resign } from './endings.ts';
import type { Change, Decision, Input, PlayerInput, ServerCommand } from './input.ts';
import { joinTeam, kick, rename, sit, stand, start, unlessHostInLobby } from './lobby.ts';
import { answerOffer, offer } from './offers.ts';
import { act, runOutOfTime } from './play.ts';
import type { Room } from './room.ts';

/** The next version of a room, or a refusal. It is pure, so the log can be played through it again. */
export function decide(game: Game, room: Room, input: Input): Decision {
  const { at } = input;
  const next = { ...room, v: room.v + 1, at, touchedAt: input.by === undefined ? room.touchedAt : at };
  return input.by === undefined ? byServer(game, next, input.command) : byPlayer(game, next, input);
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
      return stand(room, by, command.seat);
    case 'rename':
      return rename(room, input);
    case 'options':
      return unlessHostInLobby(room, by) ?? { room: { ...room, options: command.options }, events: [] };
    case 'kick':
      return kick(room, by, command.seat);
    case 'start':
      return start(game, room, by);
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
      return runOutOfTime(game, room, command.deserted === true);
    case 'delay': {
      const deadline = room.deadline && { ...room.deadline, at: room.deadline.at + command.ms };
      return { room: { ...room, deadline, touchedAt: room.touchedAt + command.ms }, events: [command] };
    }
    case 'host':
      return { room: { ...room, host: command.player.id }, events: [command] };
  }
}
