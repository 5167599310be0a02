import { USUAL_BOT } from '@turnhall/shared/contract/game';
import { decidersOf, isSpare, isStoodIn, personIn, seatsOf, teamOf } from '@turnhall/shared/protocol/seating';
import {
  type Player,
  type SeatRequest,
  type SeatState,
  TIMEOUTS_BEFORE_STAND_IN,
} from '@turnhall/shared/protocol/state';
import { type Change, type PlayerInput, senderOf } from './input.ts';
import { changeSeats, type Room, without } from './room.ts';

// How seats pass between people and bots once a team game has begun.

/** Far more than a real game has. Every list of games carries them. */
const MOST_FORMER = 30;

/** The player keeps the seats, and a bot plays them meanwhile. */
export function standIn(room: Room, player: Player): Change {
  const covered = changeSeats(room, seatsOf(room.seats, player.id), (seat) => ({ ...seat, bot: USUAL_BOT }));
  return { room: covered, events: [{ type: 'stand-in', player }] };
}

/** A stand-in that the player or a team-mate has asked for. */
export function cover(room: Room, by: string, id: string): Change {
  const player = personIn(room.seats, id);
  if (!player) throw new Error(`The player ${id} has no seat.`);
  return standIn(id === by ? { ...room, excused: [...(room.excused ?? []), id] } : room, player);
}

/** This player, if a bot is standing in for them in a running game. */
export function absenteeOf({ status, seats }: Room, id: string): Player | undefined {
  return status === 'playing' && isStoodIn(seats, id) ? personIn(seats, id) : undefined;
}

export function comeBack(room: Room, player: Player): Change {
  const back = changeSeats(room, seatsOf(room.seats, player.id), ({ bot: _, ...seat }) => seat);
  return {
    room: { ...back, missed: { ...room.missed, [player.id]: 0 }, excused: without(room.excused, player.id) },
    events: [{ type: 'return', player }],
  };
}

/** Counts a timeout against each player who was waited for, however many of their seats were. */
export function countTimeouts(change: Change, waitedFor: Player[]): Change {
  let { room, events } = change;
  for (const player of waitedFor) {
    const missed = (room.missed[player.id] ?? 0) + 1;
    room = { ...room, missed: { ...room.missed, [player.id]: missed } };
    if (missed < TIMEOUTS_BEFORE_STAND_IN || room.byDays || !room.policy.standIns) continue;
    const covered = standIn(room, player);
    [room, events] = [covered.room, [...events, ...covered.events]];
  }
  return { room, events };
}

/** Notes who held these seats until now, each person or level of bot once for a team. */
function withFormer(room: Room, ids: string[]): Room {
  const keyOf = ({ team, player, bot }: SeatState) => `${team} ${player?.id ?? bot}`;
  const holders = ids
    .flatMap((id) => room.seats[id] ?? [])
    .map(({ team, player, bot }) => (player ? { team, player } : { team, bot }));
  const former = new Map([...(room.former ?? []), ...holders].map((holder) => [keyOf(holder), holder]));
  return { ...room, former: [...former.values()].slice(0, MOST_FORMER) };
}

export function giveUp(room: Room, ids: string[]): Change {
  const events = ids.map((seat) => ({ type: 'give-up', seat, player: room.seats[seat]?.player }));
  return {
    room: changeSeats(withFormer(room, ids), ids, ({ player: _, ...seat }) => ({ ...seat, bot: USUAL_BOT })),
    events,
  };
}

function withRequest(room: Room, seat: string, request: SeatRequest | undefined): Room {
  const { [seat]: _, ...others } = room.requests ?? {};
  const requests = request ? { ...others, [seat]: request } : others;
  return { ...room, requests: Object.keys(requests).length > 0 ? requests : undefined };
}

function isAgreed(room: Room, seat: string, { player, agreed }: SeatRequest): boolean {
  return decidersOf(room, seat, player.id).every((id) => id === player.id || agreed.includes(id));
}

/** A seat that is asked for, and has meanwhile become its holder's only one. */
export function unsparedSeat({ requests, seats }: Room): string | undefined {
  return requests && Object.keys(requests).find((seat) => seats[seat]?.player && !isSpare(seats, seat));
}

/** A seat whose request waits for nobody any more. */
export function grantableSeat(room: Room): string | undefined {
  return (
    room.requests &&
    Object.entries(room.requests).find(([seat, request]) => isAgreed(room, seat, request))?.[0]
  );
}

export function grantSeat(room: Room, seat: string): Change {
  const player = room.requests?.[seat]?.player;
  const { team, bot, player: from } = room.seats[seat] ?? {};
  if (!player || team === undefined) throw new Error(`Nobody has asked for the seat ${seat}.`);
  const isTeamMate = teamOf(room.seats, player.id) === team;
  return {
    room: {
      ...changeSeats(
        withFormer(withRequest(room, seat, undefined), [seat]),
        [seat],
        ({ bot: _, ...kept }) => ({
          ...kept,
          player,
        }),
      ),
      playedFor: { ...room.playedFor, [player.id]: team },
      teamSince: isTeamMate ? room.teamSince : { ...room.teamSince, [player.id]: room.v },
    },
    events: [{ type: 'take-over', seat, player, ...(from ? { from } : { bot }) }],
  };
}

function grantIfAgreed(room: Room, seat: string, request: SeatRequest): Change {
  const asked = withRequest(room, seat, request);
  return isAgreed(room, seat, request) ? grantSeat(asked, seat) : { room: asked, events: [] };
}

/** `sit` during a game: someone asks for a bot's seat, or one that a person can spare. */
export function askForSeat(room: Room, input: PlayerInput, seat: string): Change {
  if (room.seats[seat]?.player?.id === input.by) return { room, events: [] };
  const open = room.requests?.[seat];
  if (open?.player.id === input.by) return grantIfAgreed(room, seat, open);
  // One request a person, or one person could block every seat, or be let into both teams.
  const [earlier] =
    Object.entries(room.requests ?? {}).find(([, { player }]) => player.id === input.by) ?? [];
  const cleared = earlier === undefined ? room : withRequest(room, earlier, undefined);
  return grantIfAgreed(cleared, seat, { player: senderOf(input), agreed: [] });
}

export function admit(room: Room, by: string, seat: string, yes: boolean): Change {
  const request = room.requests?.[seat];
  if (!request) throw new Error(`Nobody has asked for the seat ${seat}.`);
  if (yes) return grantIfAgreed(room, seat, { ...request, agreed: [...new Set([...request.agreed, by])] });
  const { player } = request;
  const answered = withRequest(room, seat, undefined);
  if (player.id === by) return { room: answered, events: [] };
  const turnedAway = [...(room.turnedAway ?? []), `${player.id}:${room.seats[seat]?.team}`];
  return { room: { ...answered, turnedAway }, events: [{ type: 'turn-away', player }] };
}

export function dropRequest(room: Room, seat: string): Change {
  const player = room.requests?.[seat]?.player;
  return {
    room: withRequest(room, seat, undefined),
    events: player ? [{ type: 'request-lapsed', player }] : [],
  };
}
