import type { Game } from '@turnhall/shared/contract/game';
import { peopleOf, personIn, teamOf } from '@turnhall/shared/protocol/seating';
import { nextDeadline, stoppedClocks } from './clocks.ts';
import type { Change, ServerCommand } from './input.ts';
import { type Room, without } from './room.ts';
import { absenteeOf, comeBack } from './takeovers.ts';

// How a room waits for people, and what it gives back to someone who returns.

/** In a lobby, the deadline is for a reserved seat, and stays. */
export function pause(room: Room): Room {
  if (room.status === 'lobby') return { ...room, paused: room.at };
  return { ...room, paused: room.at, clocks: stoppedClocks(room), deadline: undefined };
}

function mayResume({ paused, status, host, seats, playedFor }: Room, id: string): boolean {
  if (paused === undefined) return false;
  if (status === 'lobby') return id === host;
  return peopleOf(seats).length > 0 ? teamOf(seats, id) !== undefined : Object.hasOwn(playedFor, id);
}

/** Whether this person's return would change anything. */
export function isMissed(room: Room, id: string): boolean {
  if (room.status === 'ended') return false;
  return mayResume(room, id) || absenteeOf(room, id) !== undefined || room.unseen?.includes(id) === true;
}

/** What this person's joining calls for. */
export function returnOf(room: Room, id: string): ServerCommand | undefined {
  if (!isMissed(room, id) || room.excused?.includes(id)) return undefined;
  return { type: 'return', player: personIn(room.seats, id) ?? { id, name: '' } };
}

/** They have now seen the game, get their seats back from a stand-in, and end a pause with a whole new turn. */
export function welcomeBack(game: Game, room: Room, id: string): Change {
  let next: Room = { ...room, unseen: without(room.unseen, id) };
  if (mayResume(room, id)) {
    const deadline = room.status === 'lobby' ? room.deadline : nextDeadline(game, room);
    next = {
      ...next,
      paused: undefined,
      deadline,
      missed: room.missed[id] ? { ...room.missed, [id]: 0 } : room.missed,
    };
  }
  const absentee = absenteeOf(room, id);
  return absentee ? comeBack(next, absentee) : { room: next, events: [] };
}
