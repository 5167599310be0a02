import type { Answer } from '@turnhall/shared/protocol/errors';
import type { Connection } from '@turnhall/shared/room-client/connection';
import { recall, remember } from '../browser/storage.ts';

/** Sits, and notes that this tab did: that is how a second tab of the same player knows that it is one. */
export function takeSeat(connection: Connection, room: string, seat: string): Promise<Answer<object>> {
  remember('tabRoom', room);
  return connection.request('room:command', {
    room,
    id: connection.makeId(),
    command: { type: 'sit', seat },
  });
}

export function satInThisTab(room: string): boolean {
  return recall('tabRoom') === room;
}
