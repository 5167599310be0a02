import type { Failure } from '@turnhall/shared/protocol/errors';
import type { EventPage } from '@turnhall/shared/protocol/messages';
import type { Versioned } from '@turnhall/shared/protocol/state';
import { FULL_TURN } from '../limits/fair-queue.ts';
import type { Context } from './context.ts';
import { eventsFor } from './decide/projection.ts';
import type { Room } from './decide/room.ts';

/** The rows of a log that are read, written or removed at a time: about a millisecond's worth. */
export const SLICE_ROWS = 200;

/** Counts the versions that are about to be read for someone, and may refuse them. */
export type ChargeHistory = ((versions: number) => Failure | undefined) & { address: string };

/** Waits for a turn in which no other slice is worked on for this reader, or for the server itself. */
export async function nextSlice({ fairQueue }: Context, reader = 'server'): Promise<void> {
  await fairQueue.enter(reader, FULL_TURN);
}

/** The versions after `since` and up to `until`, as `[since, count]` for each slice, with other work between them. */
export async function* slicesOf(
  context: Context,
  since: number,
  until: number,
  reader?: string,
): AsyncGenerator<[since: number, count: number]> {
  for (let from = since; from < until; from += SLICE_ROWS) {
    if (from > since) await nextSlice(context, reader);
    yield [from, Math.min(SLICE_ROWS, until - from)];
  }
}

/**
 * Counts only the events that the audience sees, so that where a page ends gives nothing away. The log up to a
 * version never changes, so this need not hold up the room. `events` are those of the page that are read already.
 */
export async function readEvents(
  context: Context,
  room: Room,
  audience: string,
  { since, charge, events = [] }: { since: number; charge?: ChargeHistory; events?: Versioned[] },
): Promise<EventPage | Failure> {
  const isFull = () => events.length >= context.settings.maxEventsInAnswer;
  for await (const [from, count] of slicesOf(context, since, room.v, charge?.address ?? room.code)) {
    const refusal = charge?.(count);
    if (refusal) return refusal;
    const rows = await context.store.log.events(room.code, from, count);
    if (rows[count - 1]?.v !== from + count)
      throw new Error(`The log of room ${room.code} has a gap after version ${from}.`);
    for (const row of rows) {
      if (isFull()) return { events, more: true };
      events.push(...eventsFor(JSON.parse(row.events), row.v, audience));
    }
  }
  return { events };
}
