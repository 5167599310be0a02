import type { Game } from '@turnhall/shared/contract/game';
import { personIn, reservedFor, seatsOf } from '@turnhall/shared/protocol/seating';
import type { Player, Reservation, SeatState } from '@turnhall/shared/protocol/state';
import { depart, departureOf } from './departure.ts';
import type { AdjudicateCommand, Change, RosterCommand } from './input.ts';
import { vacate } from './lobby.ts';
import { finish, forfeit } from './play.ts';
import { changeSeats, type Room } from './room.ts';

// What a club does to one of its rooms: the seats follow its roster, and an organiser can end the game.

/** A place that no player holds sits under an id that nobody can connect as. */
export function reservationFor(
  member: string,
  { name, player }: RosterCommand['members'][string],
): Reservation {
  return { id: player ?? `member:${member}`, name, member };
}

export function adjudicate(room: Room, { by, winner, abort }: AdjudicateCommand): Change {
  if (room.status === 'ended') return { room, events: [] };
  const events = [{ type: 'adjudicated', by }];
  if (abort || (room.status === 'lobby' && winner === undefined))
    return finish(room, { reason: 'aborted' }, events);
  return finish(room, { winner, reason: room.status === 'lobby' ? 'forfeit' : 'adjudicated' }, events);
}

/** Puts other people in some people's place, all at once, since one player may move from one place to another. */
function replacePeople(room: Room, next: Map<string, Reservation>): Room {
  const idOf = (id: string) => next.get(id)?.id ?? id;
  const personOf = ({ id, name }: Player): Player => ({ id: idOf(id), name: next.get(id)?.name ?? name });
  const seatOf = (seat: SeatState): SeatState => ({
    ...seat,
    reserved: seat.reserved && (next.get(seat.reserved.id) ?? seat.reserved),
    player: seat.player && personOf(seat.player),
  });
  const rekeyed = <Value>(record: Record<string, Value>, change = (value: Value, _id: string) => value) =>
    Object.fromEntries(Object.entries(record).map(([id, value]) => [idOf(id), change(value, id)]));
  const requests = Object.entries(room.requests ?? {}).map(([seat, { player, agreed }]) => [
    seat,
    { player: personOf(player), agreed: agreed.map(idOf) },
  ]);
  return {
    ...changeSeats(room, Object.keys(room.seats), seatOf),
    playedFor: rekeyed(room.playedFor),
    missed: rekeyed(room.missed),
    // A new holder reads the team's secrets again, but not what the team wrote to the one before.
    teamSince: rekeyed(room.teamSince, (v, id) => (idOf(id) === id ? v : room.v)),
    requests: room.requests && Object.fromEntries(requests),
    former: room.former?.map(seatOf),
    unseen: room.unseen?.map(idOf),
    excused: room.excused?.map(idOf),
    resigned: room.resigned?.map(idOf),
  };
}

/** Someone who has left the club is a no-show in a lobby, leaves a game as a deleted player does, and cannot come back to it. */
function expel(
  game: Game,
  { room, events }: Change,
  { id, name, member = '' }: Reservation,
  by: string | undefined,
): Change {
  const nobody = reservationFor(member, { name });
  const isInvolved = room.status === 'lobby' || (room.status === 'playing' && departureOf(room, id));
  const told = by !== undefined && isInvolved ? [{ type: 'removed', player: { id, name }, by }] : [];
  let left: Change = { room, events: [] };
  const teams = reservedFor(room.seats, id).flatMap((seat) => room.seats[seat]?.team ?? []);
  if (isInvolved) left = room.status === 'lobby' ? forfeit(room, teams) : depart(game, room, id);
  const { [id]: _, ...playedFor } = left.room.playedFor;
  const freed = changeSeats(left.room, reservedFor(room.seats, id), (seat) => ({
    ...seat,
    reserved: nobody,
  }));
  const asked = Object.entries(freed.requests ?? {}).filter(([, { player }]) => player.id !== id);
  const requests = asked.length > 0 ? Object.fromEntries(asked) : undefined;
  return { room: { ...freed, playedFor, requests }, events: [...events, ...told, ...left.events] };
}

/** Jobs may overtake each other, so a roster that is older than the room's is passed over. */
export function followRoster(game: Game, room: Room, { v, members, by }: RosterCommand): Change {
  if (room.status === 'ended' || v <= (room.rosterV ?? 0)) return { room, events: [] };
  const places = new Map(
    Object.values(room.seats).flatMap(({ reserved }) => (reserved ? [[reserved.id, reserved]] : [])),
  );
  let change: Change = { room: { ...room, rosterV: v }, events: [] };
  const next = new Map<string, Reservation>();
  for (const place of places.values()) {
    const holder = members[place.member ?? ''];
    if (holder) next.set(place.id, reservationFor(place.member ?? '', holder));
    else change = expel(game, change, place, by);
  }
  if (change.room.status === 'ended') return change;

  let { room: rest, events } = change;
  for (const [id, { id: newId, name }] of next) {
    const from = personIn(rest.seats, id)?.name ?? name;
    if (by !== undefined && from !== name)
      events = [...events, { type: 'renamed', player: { id, name }, from, by }];
    // Before the start, a new holder sits for themselves, which gives the dice their share.
    if (rest.status === 'lobby' && newId !== id) rest = vacate(rest, seatsOf(rest.seats, id));
  }
  return { room: replacePeople(rest, next), events };
}
