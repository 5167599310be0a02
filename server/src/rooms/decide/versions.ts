import { type Failure, refuse } from '@turnhall/shared/protocol/errors';
import { isEqual } from '@turnhall/shared/protocol/merge-patch';
import type { Change, PlayerCommand, ServerCommand } from './input.ts';
import type { Room } from './room.ts';

// What bounds a room's log. These apply to new commands only, so an older log still plays through `decide`.

/** They bring a game nearer to its end, and nobody can repeat one without the other side. */
const PROGRESS: PlayerCommand['type'][] = ['act', 'resign', 'claim', 'abort', 'accept'];

export function changesNothing(before: Room, { room, events }: Change): boolean {
  if (events.length > 0 || room.steps !== before.steps) return false;
  return isEqual(before, { ...room, v: before.v, at: before.at, touchedAt: before.touchedAt });
}

/** The second half of a room's versions is kept for play, or one person could use them up and so call off a lost game. */
export function unlessVersionsLeft(room: Room, { type }: PlayerCommand, most: number): Failure | undefined {
  const limit = room.status === 'ended' || PROGRESS.includes(type) ? most : most / 2;
  return room.v < limit ? undefined : refuse('too-many-versions');
}

/** What ends a room that has used up its versions. */
export function endingByVersions({ status, v }: Room, most: number): ServerCommand | undefined {
  if (status === 'playing') return v >= most - 1 ? { type: 'cut-off' } : undefined;
  return status === 'lobby' && v >= most / 2 ? { type: 'cut-off' } : undefined;
}
