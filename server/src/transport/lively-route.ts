import type { RoomSummary } from '@turnhall/shared/protocol/state';
import type { RequestHandler } from 'express';
import type { Context } from '../rooms/context.ts';

const LATELY_MS = 2 * 60_000;
/** Counting reads every candidate's log, so all who ask within this time share one count. */
const FRESH_MS = 1000;

export function livelyRoute({ store, clock }: Context): RequestHandler {
  let latest: { at: number; rooms: Promise<RoomSummary[]> } | undefined;
  return async (_, response) => {
    const now = clock.now();
    if (!latest || Math.abs(now - latest.at) >= FRESH_MS)
      latest = { at: now, rooms: store.listing.liveliest(now - LATELY_MS) };
    response.json({ rooms: await latest.rooms });
  };
}
