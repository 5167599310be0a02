import { haveAllSidesPlayed, isOut } from '@turnhall/shared/protocol/permissions';
import {
  awaitedPeople,
  decidersOf,
  isStoodIn,
  peopleOf,
  teamOf,
  teamsIn,
} from '@turnhall/shared/protocol/seating';
import {
  ABSENCE_MS,
  isLive,
  LEAVING_MS,
  OFFERS,
  type Player,
  TIMEOUTS_BEFORE_STAND_IN,
} from '@turnhall/shared/protocol/state';
import { botWorkOf } from './bot-work.ts';
import type { ServerCommand } from './input.ts';
import type { Room } from './room.ts';
import { unsparedSeat } from './takeovers.ts';

// What follows from who is in a room and who is not. docs/playing.md states these rules for players.

/** What a node knows of who is in a room. For a while after an outage, a player is neither here nor known to have left. */
export interface KnownPresence {
  isOnline(player: string): boolean;
  /** Connected, or seen a moment ago. */
  isHere(player: string): boolean;
  hasLeft(player: string): boolean;
  awayFor(player: string): number;
}

const idsOf = (people: Player[]) => people.map(({ id }) => id);

const peopleInPlay = (room: Room, team?: string) =>
  idsOf(peopleOf(room.seats, team)).filter((id) => !isOut(room, id));

/** The seated people whose side is in the game, and whom no bot stands in for. */
function activePeople(room: Room, team?: string): string[] {
  return peopleInPlay(room, team).filter((id) => !isStoodIn(room.seats, id));
}

/** The server command that someone's absence calls for now, if any. */
export function commandForAbsence(room: Room, who: KnownPresence, now: number): ServerCommand | undefined {
  if (room.status === 'lobby') return room.quick && forSearch(room, who, now);
  return (
    (room.unseen && forArrival(room, who)) ??
    (room.byDays ? undefined : forQuestions(room, who)) ??
    (needsPeople(room) ? forBattle(room, who) : undefined)
  );
}

/** What to do when the deadline has passed, or nothing while it is unknown whether anyone is here. */
export function commandForDeadline(room: Room, who: KnownPresence): ServerCommand | undefined {
  if (!needsPeople(room) || room.byDays) return { type: 'deadline' };
  const here = beneficiariesOf(room).filter((id) => who.isHere(id));
  if (here.length === 0) return undefined;
  const awaited = awaitedPeople(room);
  const noShow = forNoShow(room, who, awaited);
  if (noShow) return noShow;
  // This timeout would bring them a stand-in, which must be for someone else's sake.
  const idle = idsOf(awaited).filter((id) => (room.missed[id] ?? 0) + 1 >= TIMEOUTS_BEFORE_STAND_IN);
  return { type: here.every((id) => idle.includes(id)) ? 'pause' : 'deadline' };
}

/** Whether it is a running team game in which any person has played for a side that is still in it. Bots alone play on for whoever watches. */
export function needsPeople({ policy, status, playedFor, out }: Room): boolean {
  return (
    policy.standIns && status === 'playing' && Object.values(playedFor).some((team) => !out?.includes(team))
  );
}

/** Those for whose sake a battle goes on. When all have given up their seats, they may still watch it end. */
function beneficiariesOf(room: Room): string[] {
  return peopleInPlay(room).length > 0 ? activePeople(room) : Object.keys(room.playedFor);
}

/** A quick lobby is set aside while its host is gone, and closed if they stay away or a guest is waiting. */
function forSearch(room: Room, who: KnownPresence, now: number): ServerCommand | undefined {
  if (!who.hasLeft(room.host)) return undefined;
  if (room.paused === undefined) return now - room.touchedAt >= LEAVING_MS ? { type: 'pause' } : undefined;
  const hasGuest = peopleOf(room.seats).some(({ id }) => id !== room.host);
  return hasGuest || now - room.paused >= ABSENCE_MS ? { type: 'expire' } : undefined;
}

/** A join usually does this. The node that began the game may not have known of a socket on another. */
function forArrival({ status, seats, unseen }: Room, who: KnownPresence): ServerCommand | undefined {
  const player = peopleOf(seats).find(({ id }) => unseen?.includes(id) && who.isOnline(id));
  return player && status === 'playing' ? { type: 'return', player } : undefined;
}

/** Offers, votes and requests do not wait for someone who has gone, except where a turn takes days. */
function forQuestions(room: Room, who: KnownPresence): ServerCommand | undefined {
  return (
    (room.offers && forOffers(room, who)) ??
    (room.resigned && forVotes(room, who)) ??
    (room.requests && forRequests(room, who))
  );
}

function forOffers({ offers, seats }: Room, who: KnownPresence): ServerCommand | undefined {
  const what = OFFERS.find(
    (each) => offers?.[each] && peopleOf(seats, offers[each]).every(({ id }) => who.hasLeft(id)),
  );
  return what && { type: 'lapse', what };
}

/** A voter must be waiting, or a team would resign because the one who wants to play on has lost their link. */
function forVotes(room: Room, who: KnownPresence): ServerCommand | undefined {
  const hasVoted = (id: string) => room.resigned?.includes(id);
  const team = teamsIn(room.seats).find((each) => {
    const people = activePeople(room, each);
    return (
      people.some((id) => hasVoted(id) && who.isHere(id)) &&
      people.every((id) => hasVoted(id) || who.awayFor(id) >= ABSENCE_MS)
    );
  });
  return team === undefined ? undefined : { type: 'concede', team };
}

/** A seat shows its team's secrets, so it is never granted without one yes, nor a person's without theirs. */
function forRequests(room: Room, who: KnownPresence): ServerCommand | undefined {
  const isAway = (id: string) => who.hasLeft(id) || isStoodIn(room.seats, id);
  for (const [seat, { player, agreed }] of Object.entries(room.requests ?? {})) {
    if (who.hasLeft(player.id) || seat === unsparedSeat(room)) return { type: 'drop-request', seat };
    const deciders = decidersOf(room, seat, player.id);
    const silent = deciders.filter((id) => !agreed.includes(id));
    const holder = room.seats[seat]?.player?.id;
    if (holder !== undefined && silent.includes(holder) && isAway(holder))
      return { type: 'drop-request', seat };
    if (silent.length > 0 && silent.every(isAway))
      return { type: silent.length < deciders.length ? 'grant-seat' : 'drop-request', seat };
  }
  return undefined;
}

function forBattle(room: Room, who: KnownPresence): ServerCommand | undefined {
  if (room.paused !== undefined) return undefined;
  // A slow game comes to a person's turn, and waits there by itself.
  if (!isLive(room) && activePeople(room).length > 0) return undefined;
  const people = beneficiariesOf(room);
  if (people.every((id) => who.hasLeft(id)))
    return room.deadline || botWorkOf(room) ? { type: 'pause' } : undefined;
  const player = awaitedPeople(room).find(({ id }) => who.awayFor(id) >= ABSENCE_MS);
  if (!player || !people.some((id) => who.isHere(id))) return undefined;
  return forNoShow(room, who, [player]) ?? { type: 'stand-in', player };
}

/** Until every side has played, a bot does not play for a side that is wholly absent. */
function forNoShow(room: Room, who: KnownPresence, awaited: Player[]): ServerCommand | undefined {
  if (haveAllSidesPlayed(room)) return undefined;
  const teams = teamsIn(room.seats).filter(
    (team) =>
      awaited.some(({ id }) => teamOf(room.seats, id) === team) &&
      activePeople(room, team).every((id) => who.hasLeft(id) || room.unseen?.includes(id)),
  );
  return teams.length > 0 ? { type: 'no-show', teams } : undefined;
}
