import { DAY_MS } from '@turnhall/shared/contract/game';
import type { PushMessage } from '@turnhall/shared/protocol/messages';
import { awaitedPeople, awaitedSeats, fullnessOf, peopleOf } from '@turnhall/shared/protocol/seating';
import { isLive } from '@turnhall/shared/protocol/state';
import type { Room } from './room.ts';

// When a room has something to tell a person who is not looking at it.

/** News of a live game or a lobby is stale after this long. */
const LIVE_NEWS_MS = 3_600_000;
/** A turn with no deadline is worth hearing of for this long. */
const UNTIMED_NEWS_MS = 14 * DAY_MS;

export interface Notice {
  kind: PushMessage['kind'];
  player: string;
  turn: number;
  /** The time after which it is not worth delivering. */
  until: number;
}

/** When to remind people of a deadline in days: with a quarter of the turn left, and at most a day before. */
export function remindsAt(room: Room): number | undefined {
  const { byDays, deadline, reminded, turn } = room;
  if (!byDays || !deadline || reminded === turn || awaitedPeople(room).length === 0) return undefined;
  return deadline.at - Math.min(1, byDays / 4) * DAY_MS;
}

export function isAwaited(room: Room, player: string): boolean {
  return awaitedPeople(room).some(({ id }) => id === player);
}

function whomToTell(before: Room | undefined, room: Room): [Notice['kind'], string[]] | undefined {
  if (room.status === 'ended') return undefined;
  if (room.status === 'lobby' && !before && room.policy.seats === 'fixed')
    return ['seat', awaitedSeats(room.seats).flatMap(({ reserved }) => reserved?.id ?? [])];
  if (room.status === 'lobby') {
    const hasFilled = before && !room.quick && fullnessOf(room) > fullnessOf(before);
    return hasFilled && room.host && room.policy.start === 'by-host' ? ['filled', [room.host]] : undefined;
  }
  if (before?.status !== 'playing') return ['started', peopleOf(room.seats).map(({ id }) => id)];
  if (isLive(room)) return undefined;
  const awaited = awaitedPeople(room).map(({ id }) => id);
  if (room.reminded !== before.reminded) return ['deadline', awaited];
  return ['turn', room.turn === before.turn ? awaited.filter((id) => !isAwaited(before, id)) : awaited];
}

/** What a change tells, and to whom. `before` is absent for a new room. Whoever made the change knows of it. */
export function noticesOf(before: Room | undefined, room: Room, by: string | undefined): Notice[] {
  const [kind, players] = whomToTell(before, room) ?? [];
  if (!kind || !players) return [];
  const isSlow = room.status === 'playing' && !isLive(room);
  const until =
    isSlow || kind === 'seat' ? (room.deadline?.at ?? room.at + UNTIMED_NEWS_MS) : room.at + LIVE_NEWS_MS;
  return [...new Set(players)]
    .filter((player) => player !== by)
    .map((player) => ({ kind, player, turn: room.turn, until }));
}

/** Whether a notice is still true of the room as it is now. */
export function holds({ kind, player, turn }: Notice, room: Room): boolean {
  if (kind === 'seat')
    return (
      room.status === 'lobby' && awaitedSeats(room.seats).some(({ reserved }) => reserved?.id === player)
    );
  if (kind === 'filled') return room.status === 'lobby' && fullnessOf(room) > 0;
  return kind === 'started' ? room.status === 'playing' : room.turn === turn && isAwaited(room, player);
}
