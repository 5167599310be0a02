import type { EventPage } from '@turnhall/shared/protocol/messages';
import type { Versioned } from '@turnhall/shared/protocol/state';
import { eventsFor } from '../decide/projection.ts';
import type { Room } from '../decide/room.ts';
import type { Context } from './context.ts';

/** Counts only the events that the audience sees, so that where a page ends gives nothing away. */
export async function readEvents(
  { store: { log }, settings: { maxEventsInAnswer } }: Context,
  room: Room,
  audience: string,
  since: number,
): Promise<EventPage> {
  const events: Versioned[] = [];
  let read = since;
  while (read < room.v) {
    const rows = await log.events(room.code, read, Math.min(maxEventsInAnswer, room.v - read));
    if (rows.at(-1)?.v !== read + rows.length)
      throw new Error(`The log of room ${room.code} has a gap after version ${read}.`);
    for (const row of rows) {
      events.push(...eventsFor(JSON.parse(row.events), row.v, audience));
      read = row.v;
      if (events.length >= maxEventsInAnswer && read < room.v) return { events, more: true };
    }
  }
  return { events };
}
