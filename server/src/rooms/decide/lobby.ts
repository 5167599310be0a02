import type { Game } from '@turnhall/shared/contract/game';
import { isEqual } from '@turnhall/shared/protocol/merge-patch';
import { seatOfTeam } from '@turnhall/shared/protocol/permissions';
import {
  awaitedSeats,
  peopleOf,
  reservedFor,
  seatsOf,
  teamOf,
  teamsIn,
} from '@turnhall/shared/protocol/seating';
import type { Reservation } from '@turnhall/shared/protocol/state';
import { type Change, type PlayerInput, senderOf } from './input.ts';
import { begin, finish, forfeit } from './play.ts';
import { changeSeats, type Dice, diceFor, type Room, withoutReservations } from './room.ts';
import { askForSeat, giveUp } from './takeovers.ts';

// Who sits where before a game begins.

/** How many of a person's earlier sittings go into the key of the draws. */
const EARLIER_SITTINGS = 15;

const isAwaited = ({ seats }: Room) => awaitedSeats(seats).length > 0;

/** The lobby's deadline is for reservations, and goes with the last of them. A fixed room's stays until the start. */
function withDeadlineChecked(room: Room): Room {
  return room.deadline && room.policy.seats === 'open' && !isAwaited(room)
    ? { ...room, deadline: undefined }
    : room;
}

/** Where seats are fixed, an empty one still waits for its person. */
export function vacate(room: Room, ids: string[]): Room {
  const isFixed = room.policy.seats === 'fixed';
  return withDeadlineChecked(
    changeSeats(room, ids, ({ team, reserved }) => (isFixed ? { team, reserved } : { team })),
  );
}

export function reserve(room: Room, people: Record<string, Reservation>, until: number): Room {
  const reserved = changeSeats(room, Object.keys(people), ({ team }, id) => ({ team, reserved: people[id] }));
  return isAwaited(reserved) ? { ...reserved, deadline: { at: until, kind: 'seat' } } : reserved;
}

/** The time to sit is over. Open seats become anyone's; fixed ones mean that the game cannot be played. */
export function closeReservations(room: Room): Change {
  if (room.policy.seats === 'open')
    return { room: { ...withoutReservations(room), deadline: undefined }, events: [] };
  const missing = awaitedSeats(room.seats);
  return missing.length > 0
    ? forfeit(
        room,
        missing.map(({ team }) => team),
      )
    : finish(room, { reason: 'aborted' });
}

/** Taking one reserved seat takes all that are reserved for the sender. Taking another seat gives them up. */
export function sit(game: Game, room: Room, input: PlayerInput, id: string): Change {
  if (room.status === 'playing') return askForSeat(room, input, id);
  const { by } = input;
  const reserved = reservedFor(room.seats, by);
  const cleared = vacate(room, reserved);
  const ids = reserved.includes(id) ? reserved : [id];
  const seated: Room = {
    ...changeSeats(cleared, ids, ({ bot: _, ...seat }) => ({ ...seat, player: senderOf(input) })),
    teamSince: teamOf(room.seats, by) ? room.teamSince : { ...room.teamSince, [by]: room.v },
    dice: room.dice && withSitting(room.dice, input),
  };
  return startIfSeated(game, seated, input);
}

/** Leaves any other team and sits, so that someone who loses a race for the seat keeps their own. */
export function switchTo(game: Game, room: Room, input: PlayerInput, id: string): Change {
  const left = seatsOf(room.seats, input.by).filter(
    (seat) => room.seats[seat]?.team !== room.seats[id]?.team,
  );
  return sit(game, vacate(room, left), input, id);
}

function withSitting(dice: Dice, { by, id, facts }: PlayerInput): Dice {
  const latest = facts?.keepsEarlierSittings && dice.satBy[by];
  const satEarlier = latest
    ? { ...dice.satEarlier, [by]: [...(dice.satEarlier?.[by] ?? []), latest].slice(-EARLIER_SITTINGS) }
    : dice.satEarlier;
  return { ...dice, satBy: { ...dice.satBy, [by]: id }, satEarlier };
}

function startIfSeated(game: Game, room: Room, input: PlayerInput): Change {
  const { seats, policy } = room;
  const hasSomeone = (team: string) =>
    peopleOf(seats, team).length > 0 || Object.values(seats).some((seat) => seat.team === team && seat.bot);
  const isReady = policy.start === 'when-seated' && !isAwaited(room) && teamsIn(seats).every(hasSomeone);
  return isReady ? begin(game, room, input) : { room, events: [] };
}

export function seatBot(game: Game, room: Room, input: PlayerInput, id: string, bot: string): Change {
  const seated = withDeadlineChecked(changeSeats(room, [id], ({ team }) => ({ team, bot })));
  const change = startIfSeated(game, seated, input);
  return { room: change.room, events: [...freeingOf(room, id), ...change.events] };
}

export function kick(room: Room, id: string): Change {
  return { room: vacate(room, [id]), events: freeingOf(room, id) };
}

/** Tells someone that the host has taken their seat from them. */
function freeingOf({ seats, host }: Room, seat: string): Change['events'] {
  const player = seats[seat]?.player;
  return player && player.id !== host ? [{ type: 'seat-freed', seat, player }] : [];
}

export function changeOptions(game: Game, room: Room, options: object, seed = ''): Change {
  const fresh = diceFor(game, options, seed);
  return {
    room: { ...room, options, dice: fresh && (room.dice ?? fresh) },
    events: isEqual(options, room.options) ? [] : [{ type: 'options-changed' }],
  };
}

/** In a lobby that waits for its host, the sender leaves any other team. */
export function joinTeam(game: Game, room: Room, input: PlayerInput, team: string): Change {
  const maySwitch = room.status === 'lobby' && room.policy.start === 'by-host';
  const seat = seatOfTeam(room, input.by, team);
  if (seat === undefined || (maySwitch && teamOf(room.seats, input.by) === team)) return { room, events: [] };
  return sit(game, maySwitch ? vacate(room, seatsOf(room.seats, input.by)) : room, input, seat);
}

export function stand(room: Room, by: string, id: string | undefined): Change {
  const ids = id === undefined ? seatsOf(room.seats, by) : [id];
  return room.status === 'playing' ? giveUp(room, ids) : { room: vacate(room, ids), events: [] };
}

/** Frees a person's seats, and keeps them from sitting or chatting here again. */
export function ban(room: Room, player: string): Change {
  const banned = [...new Set([...(room.banned ?? []), player])];
  const ids = [...seatsOf(room.seats, player), ...reservedFor(room.seats, player)];
  return { room: { ...vacate(room, ids), banned }, events: [] };
}

export function rename(room: Room, input: PlayerInput): Change {
  const renamed = changeSeats(room, seatsOf(room.seats, input.by), (seat) => ({
    ...seat,
    player: senderOf(input),
  }));
  return { room: renamed, events: [] };
}
