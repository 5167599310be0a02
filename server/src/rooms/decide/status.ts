import { type Failure, refuse } from '@turnhall/shared/protocol/errors';
import type { Status } from '@turnhall/shared/protocol/state';
import type { Room } from './room.ts';

export function unlessStatus(room: Room, wanted: Status): Failure | undefined {
  if (room.status === wanted) return undefined;
  if (wanted === 'ended') return refuse('not-ended');
  if (room.status === 'ended') return refuse('already-ended');
  return refuse(wanted === 'lobby' ? 'already-started' : 'not-started');
}
