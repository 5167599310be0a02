import type { Game } from '@turnhall/shared/contract/game';
import { type Failure, refuse } from '@turnhall/shared/protocol/errors';
import { dealSeats, seatsOf, teamOf } from '@turnhall/shared/protocol/seating';
import type { Seats } from '@turnhall/shared/protocol/state';
import { type Decision, type PlayerInput, senderOf } from './input.ts';
import { begin } from './play.ts';
import type { Room } from './room.ts';
import { unlessStatus } from './status.ts';
import { askForSeat, giveUp } from './takeovers.ts';

const MOST_BANNED = 100;

function vacate(seats: Seats, ids: string[]): Seats {
  return Object.fromEntries(
    Object.entries(seats).map(([id, seat]) => [id, ids.includes(id) ? { team: seat.team } : seat]),
  );
}

export function unlessHostInLobby(room: Room, by: string): Failure | undefined {
  return room.host === by ? unlessStatus(room, 'lobby') : refuse('not-host');
}

export function sit(game: Game, room: Room, input: PlayerInput, id: string): Decision {
  const seat = Object.hasOwn(room.seats, id) ? room.seats[id] : undefined;
  if (!seat) return refuse('no-seat');
  if (seat.player && seat.player.id !== input.by && room.status !== 'ended') return refuse('seat-taken');
  if (room.status === 'playing') return askForSeat(game, room, input, id, seat);
  const wrongStatus = unlessStatus(room, 'lobby');
  if (wrongStatus) return wrongStatus;
  const team = teamOf(room.seats, input.by);
  if (team !== undefined && team !== seat.team) return refuse('other-team');
  const seated: Room = {
    ...room,
    seats: { ...room.seats, [id]: { team: seat.team, player: senderOf(input) } },
    teamSince: team ? room.teamSince : { ...room.teamSince, [input.by]: room.v },
    dice: room.dice && { ...room.dice, satBy: { ...room.dice.satBy, [input.by]: input.id } },
  };
  return startIfFull(game, seated, input);
}

function startIfFull(game: Game, room: Room, input: PlayerInput): Decision {
  const full = Object.values(room.seats).every(({ player, bot }) => player || bot);
  return game.duel && full ? begin(game, room, input) : { room, events: [] };
}

export function seatBot(game: Game, room: Room, input: PlayerInput, id: string, bot: string): Decision {
  const team = Object.hasOwn(room.seats, id) ? room.seats[id]?.team : undefined;
  if (team === undefined) return refuse('no-seat');
  const seats = { ...room.seats, [id]: { team, bot } };
  return unlessHostInLobby(room, input.by) ?? startIfFull(game, { ...room, seats }, input);
}

/** Takes the team's first free seat, leaving any other team. */
export function joinTeam(game: Game, room: Room, input: PlayerInput, team: string): Decision {
  const ids = game.seats.filter((seat) => seat.team === team).map((seat) => seat.id);
  const [first] = ids;
  if (first === undefined) return refuse('no-team');
  if (game.duel) return sit(game, room, input, first);
  const open = ids.filter((id) => !room.seats[id]?.player);
  const unasked = open.find((id) => (room.requests?.[id]?.player.id ?? input.by) === input.by);
  if (room.status === 'playing' && unasked !== undefined) return sit(game, room, input, unasked);
  const wrongStatus = unlessStatus(room, 'lobby');
  if (wrongStatus) return wrongStatus;
  if (teamOf(room.seats, input.by) === team) return { room, events: [] };
  const free = open.find((id) => !room.seats[id]?.bot) ?? open[0];
  if (free === undefined) return refuse('team-full');
  return sit(game, { ...room, seats: vacate(room.seats, seatsOf(room.seats, input.by)) }, input, free);
}

export function stand(game: Game, room: Room, by: string, id: string | undefined): Decision {
  const leavesToBot = room.status === 'playing' && !game.duel;
  const wrongStatus = leavesToBot ? undefined : unlessStatus(room, 'lobby');
  if (wrongStatus) return wrongStatus;
  if (id !== undefined && !Object.hasOwn(room.seats, id)) return refuse('no-seat');
  const held = seatsOf(room.seats, by);
  if (held.length === 0) return refuse('not-seated');
  if (id !== undefined && !held.includes(id)) return refuse('not-your-seat');
  const left = id === undefined ? held : [id];
  return leavesToBot
    ? giveUp(room, left)
    : { room: { ...room, seats: vacate(room.seats, left) }, events: [] };
}

export function kick(room: Room, by: string, id: string): Decision {
  if (!Object.hasOwn(room.seats, id)) return refuse('no-seat');
  return unlessHostInLobby(room, by) ?? { room: { ...room, seats: vacate(room.seats, [id]) }, events: [] };
}

/** Frees a person's seats, and keeps them from sitting or chatting here again. */
export function ban(room: Room, by: string, player: string): Decision {
  const refusal = unlessHostInLobby(room, by);
  if (refusal) return refusal;
  const banned = [...new Set([...(room.banned ?? []), player])];
  if (player === by || banned.length > MOST_BANNED) return refuse('cannot-ban');
  return { room: { ...room, banned, seats: vacate(room.seats, seatsOf(room.seats, player)) }, events: [] };
}

export function rename(room: Room, input: PlayerInput): Decision {
  if (room.status === 'ended') return refuse('already-ended');
  if (teamOf(room.seats, input.by) === undefined) return refuse('not-seated');
  const seats = Object.fromEntries(
    Object.entries(room.seats).map(([id, seat]) => [
      id,
      seat.player?.id === input.by ? { ...seat, player: senderOf(input) } : seat,
    ]),
  );
  return { room: { ...room, seats }, events: [] };
}

export function start(game: Game, room: Room, input: PlayerInput): Decision {
  const refusal = unlessHostInLobby(room, input.by);
  if (refusal) return refusal;
  // A duel that is still in its lobby has an empty seat.
  return game.duel ? refuse('empty-team') : begin(game, { ...room, seats: dealSeats(room.seats) }, input);
}
