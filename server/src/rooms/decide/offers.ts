import type { Duel, Game } from '@turnhall/shared/contract/game';
import { type Failure, isFailure, refuse } from '@turnhall/shared/protocol/errors';
import { teamOf } from '@turnhall/shared/protocol/seating';
import type { Offer } from '@turnhall/shared/protocol/state';
import { botSeatOf } from './bot-work.ts';
import { stoppedClocks } from './clocks.ts';
import type { Change, Decision, PlayerInput } from './input.ts';
import { advance, finish } from './play.ts';
import type { Room } from './room.ts';
import { unlessStatus } from './status.ts';

/** The sender's team, if such an offer makes sense in this room now. */
function offeringTeam(game: Game, room: Room, by: string, what: Offer): { team: string } | Failure {
  const team = teamOf(room.seats, by) ?? room.seats[botSeatOf(by) ?? '']?.team;
  if (team === undefined) return refuse('not-seated');
  if (what !== 'rematch' && !game.duel) return refuse('not-in-this-game');
  if (room.play === undefined) return refuse('not-started');
  return unlessStatus(room, what === 'rematch' ? 'ended' : 'playing') ?? { team };
}

/** Enough to undo the team's latest move: the reply too, if it has come. */
function pliesToUndo(room: Room, team: string): number {
  return room.toAct.some((seat) => room.seats[seat]?.team === team) ? 2 : 1;
}

function takeBack(game: Game, duel: Duel<unknown>, room: Room, team: string): Change {
  const plies = pliesToUndo(room, team);
  const events = [{ type: 'takeback', plies }];
  const stopped = { ...room, clocks: stoppedClocks(room), offers: undefined };
  return advance(game, stopped, { state: duel.takeBack(room.play, plies), events });
}

function agree(game: Game, room: Room, input: PlayerInput, what: Offer, offeredBy: string): Decision {
  switch (what) {
    case 'draw':
      return finish(room, { reason: 'agreement' });
    case 'takeback':
      return game.duel ? takeBack(game, game.duel, room, offeredBy) : refuse('not-in-this-game');
    case 'rematch':
      return {
        room: { ...room, offers: undefined, rematch: room.rematch ?? input.facts?.spareCode },
        events: [],
      };
  }
}

export function offer(game: Game, room: Room, input: PlayerInput, what: Offer): Decision {
  const sender = offeringTeam(game, room, input.by, what);
  if (isFailure(sender)) return sender;
  const { team } = sender;
  const offeredBy = room.offers?.[what];
  if (offeredBy === team) return { room, events: [] };
  if (what === 'rematch' && (room.rematch || !game.duel)) return agree(game, room, input, what, team);
  // Two takeback offers ask for different things, so the second does not answer the first.
  if (offeredBy !== undefined && what !== 'takeback') return agree(game, room, input, what, offeredBy);
  if (room.declined?.includes(`${what}:${team}`)) return refuse('offered-already');
  if (what === 'takeback' && pliesToUndo(room, team) > (game.duel?.plies(room.play) ?? 0)) {
    return refuse('nothing-to-take-back');
  }
  return {
    room: { ...room, offers: { ...room.offers, [what]: team } },
    events: [{ type: 'offer', what, team }],
  };
}

export function answerOffer(game: Game, room: Room, input: PlayerInput, what: Offer, yes: boolean): Decision {
  const sender = offeringTeam(game, room, input.by, what);
  if (isFailure(sender)) return sender;
  if (yes && what === 'rematch' && room.rematch) return { room, events: [] };
  const { [what]: offeredBy, ...others } = room.offers ?? {};
  if (offeredBy === undefined || offeredBy === sender.team) return refuse('no-offer');
  if (yes) return agree(game, room, input, what, offeredBy);
  const declined = what === 'rematch' ? room.declined : [...(room.declined ?? []), `${what}:${offeredBy}`];
  return {
    room: { ...room, offers: Object.keys(others).length > 0 ? others : undefined, declined },
    events: [{ type: 'decline', what, team: sender.team }],
  };
}
