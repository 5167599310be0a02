import type { EventPage } from '@turnhall/shared/protocol/messages';
import type { Versioned } from '@turnhall/shared/protocol/state';
import { eventsFor } from '../decide/project.ts';
import type { Room } from '../decide/room.ts';
import type { LogTable } from '../storage/log-table.ts';

const EVENTS_IN_A_PAGE = 1000;

/** Counts only the events that the audience sees, so that where a page ends gives nothing away. */
export async function readEvents(
  log: LogTable,
  room: Room,
  audience: string,
  since: number,
): Promise<EventPage> {
  const events: Versioned[] = [];
  let read = since;
  while (read < room.v) {
    const rows = await log.events(room.code, read, Math.min(EVENTS_IN_A_PAGE, room.v - read));
    if (rows.length === 0) throw new Error(`The log of room ${room.code} stops at version ${read}.`);
    for (const row of rows) {
      events.push(...eventsFor(JSON.parse(row.events), row.v, audience));
      read = row.v;
      if (events.length >= EVENTS_IN_A_PAGE && read < room.v) return { events, more: true };
    }
  }
  return { events };
}
