import { DAY_MS } from '@turnhall/shared/contract/game';
import type { Failure } from '@turnhall/shared/protocol/errors';
import type { EventPage } from '@turnhall/shared/protocol/messages';
import { refuse } from '@turnhall/shared/protocol/refusals';
import type { Versioned } from '@turnhall/shared/protocol/state';
import { eventsFor, nextSlice, SLICE_ROWS, slicesOf } from '../log/entries.ts';
import type { Settings } from '../system/settings.ts';
import type { Room } from './decide/room.ts';
import { pageOfDocument } from './files/document.ts';
import type { RoomContext } from './room-model.ts';

// A room's past: reading it back, and how long it is kept.

const CLOSED_LOBBY_MS = 3_600_000;
/** This many characters of a chat or a document cost about as much to send as a version does. */
export const CHARACTERS_A_VERSION = 100;

/** Counts the versions that are about to be read for someone, and may refuse them. */
export type ChargeHistory = ((versions: number) => Failure | undefined) & { address: string };

/** How long an ended room is kept. `played` is false for a lobby that was closed. */
export function retentionMs(played: boolean, { retentionDays }: Settings): number {
  return played ? (retentionDays ?? Number.POSITIVE_INFINITY) * DAY_MS : CLOSED_LOBBY_MS;
}

/** Whether reading the events after `since` takes turns with other work. A document is read whole, for any part of it. */
export function isLongRead({ v, imported }: Room, since: number): boolean {
  return (imported ? v : v - since) > SLICE_ROWS;
}

/**
 * Counts only the events that the audience sees, so that where a page ends gives nothing away. The log up to a
 * version never changes, so this need not hold up the room. `events` are those of the page that are read already.
 */
export async function readEvents(
  context: RoomContext,
  room: Room,
  audience: string,
  { since, charge, events = [] }: { since: number; charge?: ChargeHistory; events?: Versioned[] },
): Promise<EventPage | Failure> {
  if (room.imported) return since < room.v ? readImported(context, room, since, charge) : { events };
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

/** A long game is taken apart in the file thread, which spares this one the time and the garbage. */
async function readImported(
  context: RoomContext,
  room: Room,
  since: number,
  charge?: ChargeHistory,
): Promise<EventPage | Failure> {
  const { store, games, settings } = context;
  const reader = charge?.address ?? room.code;
  const isLong = isLongRead(room, since);
  if (isLong) await nextSlice(context, reader);
  const document = await store.rooms.documentOf(room.code);
  // It has been removed, on this node or another.
  if (document === undefined) return refuse('no-room');
  const refusal = charge?.(document.length / CHARACTERS_A_VERSION);
  if (refusal) return refusal;
  const { code, game, rulesVersion, options, outcome, createdAt } = room;
  const head = { code, game, rulesVersion, options, outcome, createdAt };
  const wanted = { head, document, since, mostEvents: settings.maxEventsInAnswer };
  if (!isLong) return pageOfDocument(games, wanted);
  const page = await context.files.run('readPage', wanted);
  await nextSlice(context, reader);
  return JSON.parse(page);
}
