import { peopleOf } from '@turnhall/shared/protocol/seating';
import { ABSENCE_MS } from '@turnhall/shared/protocol/state';
import { firesAt } from '../decide/clocks.ts';
import type { ServerCommand } from '../decide/input.ts';
import type { Room } from '../decide/room.ts';
import type { Attendance } from './attendance.ts';
import type { Uptime } from './uptime.ts';

/** What the passing of time has made due in a room. An outage is made up for before any deadline fires. */
export function overdue(
  room: Room,
  now: number,
  uptime: Uptime,
  attendance: Attendance,
): ServerCommand | undefined {
  if (room.deadline) {
    const ms = uptime.downtimeSince(room.at);
    if (ms > 0) return { type: 'delay', ms };
    if (now < (firesAt(room) ?? now)) return undefined;
    const attended = peopleOf(room.seats).some(({ id }) => attendance.isOnline(id));
    return attended ? { type: 'deadline' } : { type: 'deadline', deserted: true };
  }
  if (room.status === 'lobby' && attendance.awayFor(room.host) >= ABSENCE_MS) {
    const player = peopleOf(room.seats).find(({ id }) => attendance.isOnline(id));
    return player && { type: 'host', player };
  }
  return undefined;
}
