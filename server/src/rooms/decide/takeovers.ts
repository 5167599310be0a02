import { type Game, USUAL_BOT } from '@turnhall/shared/contract/game';
import { refuse } from '@turnhall/shared/protocol/errors';
import { decidersOf, seatsOf, teamOf } from '@turnhall/shared/protocol/seating';
import type { Player, SeatRequest, SeatState } from '@turnhall/shared/protocol/state';
import { type Change, type Decision, type PlayerInput, senderOf } from './input.ts';
import type { Room } from './room.ts';
import { unlessStatus } from './status.ts';

// How seats pass between people and bots once a team game has begun.

const TIMEOUTS_BEFORE_STAND_IN = 2;

function changeSeats(room: Room, ids: string[], change: (seat: SeatState) => SeatState): Room {
  const seats = Object.entries(room.seats).map(([id, seat]) => [id, ids.includes(id) ? change(seat) : seat]);
  return { ...room, seats: Object.fromEntries(seats) };
}

/** The player keeps the seats, and a bot plays them meanwhile. */
export function standIn(room: Room, player: Player): Change {
  const covered = changeSeats(room, seatsOf(room.seats, player.id), (seat) => ({ ...seat, bot: USUAL_BOT }));
  return { room: covered, events: [{ type: 'stand-in', player }] };
}

export function comeBack(room: Room, player: Player): Change {
  const back = changeSeats(room, seatsOf(room.seats, player.id), (seat) => ({
    team: seat.team,
    player: seat.player,
  }));
  return {
    room: { ...back, missed: { ...room.missed, [player.id]: 0 } },
    events: [{ type: 'return', player }],
  };
}

/** Counts a timeout against each player who was waited for, however many of their seats were. */
export function countTimeouts(change: Change, waitedFor: Player[]): Change {
  let { room, events } = change;
  for (const player of waitedFor) {
    const missed = (room.missed[player.id] ?? 0) + 1;
    room = { ...room, missed: { ...room.missed, [player.id]: missed } };
    if (missed < TIMEOUTS_BEFORE_STAND_IN) continue;
    const covered = standIn(room, player);
    [room, events] = [covered.room, [...events, ...covered.events]];
  }
  return { room, events };
}

export function giveUp(room: Room, ids: string[]): Change {
  const events = ids.map((seat) => ({ type: 'give-up', seat, player: room.seats[seat]?.player }));
  return { room: changeSeats(room, ids, ({ team }) => ({ team, bot: USUAL_BOT })), events };
}

function withRequest(room: Room, seat: string, request: SeatRequest | undefined): Room {
  const { [seat]: _, ...others } = room.requests ?? {};
  const requests = request ? { ...others, [seat]: request } : others;
  return { ...room, requests: Object.keys(requests).length > 0 ? requests : undefined };
}

/** Seats the asker if everyone who has a say has agreed, and otherwise keeps the request open. */
function weigh(room: Room, seat: string, team: string, request: SeatRequest): Change {
  const { player, agreed } = request;
  const isTeamMate = teamOf(room.seats, player.id) === team;
  if (!isTeamMate && !decidersOf(room, team).every((id) => id === player.id || agreed.includes(id))) {
    return { room: withRequest(room, seat, request), events: [] };
  }
  const seated = changeSeats(withRequest(room, seat, undefined), [seat], () => ({ team, player }));
  return {
    room: {
      ...seated,
      sworn: { ...room.sworn, [player.id]: team },
      teamSince: isTeamMate ? room.teamSince : { ...room.teamSince, [player.id]: room.v },
    },
    events: [{ type: 'take-over', seat, player }],
  };
}

/** `sit` during a game: a latecomer asks for a bot's seat. */
export function askForSeat(
  game: Game,
  room: Room,
  input: PlayerInput,
  id: string,
  seat: SeatState,
): Decision {
  if (game.duel) return refuse('already-started');
  if (seat.player) return seat.player.id === input.by ? { room, events: [] } : refuse('seat-taken');
  if ((room.sworn[input.by] ?? seat.team) !== seat.team) return refuse('already-started');
  const open = room.requests?.[id];
  if (open?.player.id === input.by) return weigh(room, id, seat.team, open);
  if (open && teamOf(room.seats, input.by) !== seat.team) return refuse('seat-asked-for');
  // One request a person, or one person could block every seat, or be let into both teams.
  const [earlier] =
    Object.entries(room.requests ?? {}).find(([, { player }]) => player.id === input.by) ?? [];
  const cleared = earlier === undefined ? room : withRequest(room, earlier, undefined);
  return weigh(cleared, id, seat.team, { player: senderOf(input), agreed: [] });
}

export function admit(room: Room, by: string, id: string, yes: boolean): Decision {
  const wrongStatus = unlessStatus(room, 'playing');
  if (wrongStatus) return wrongStatus;
  const request = room.requests && Object.hasOwn(room.requests, id) ? room.requests[id] : undefined;
  const team = room.seats[id]?.team;
  if (!request || team === undefined) return refuse('no-request');
  const isWithdrawn = !yes && request.player.id === by;
  if (!isWithdrawn && !decidersOf(room, team).includes(by)) return refuse('not-your-say');
  if (!yes)
    return {
      room: withRequest(room, id, undefined),
      events: isWithdrawn ? [] : [{ type: 'turn-away', player: request.player }],
    };
  return weigh(room, id, team, { ...request, agreed: [...new Set([...request.agreed, by])] });
}
