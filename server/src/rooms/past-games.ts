import type { Failure } from '@turnhall/shared/protocol/errors';
import { fitsFilter, type HistoryFilter } from '@turnhall/shared/protocol/past-games';
import type { OwnRoom } from '@turnhall/shared/protocol/state';
import { nextSlice } from '../log/entries.ts';
import { cursorAt, type PageRequest } from '../storage/tables/rooms.ts';
import type { ChargeHistory } from './history.ts';
import type { RoomContext } from './room-model.ts';

/** About a millisecond's worth. */
const READ_AT_ONCE = 100;
/** The most rooms searched for one answer, which then has a `next` however short it is. */
const MOST_SEARCHED = 10_000;
const ROOMS_A_VERSION = 10;

/** A page of a player's ended games. A filter reads through their list a slice at a time, so it needs no index. */
export async function findPastGames(
  context: RoomContext,
  player: string,
  { limit, cursor, imported, ...filter }: PageRequest & HistoryFilter & { imported?: boolean },
  charge: ChargeHistory,
): Promise<{ rooms: OwnRoom[]; next?: string } | Failure> {
  const step = Object.values(filter).some(Boolean) ? READ_AT_ONCE : limit;
  const rooms: OwnRoom[] = [];
  for (let [next, searched] = [cursor, step]; ; searched += step) {
    const page = await context.store.rooms.ofPlayer(player, true, { limit: step, cursor: next, imported });
    for (const room of page.rooms.filter((each) => fitsFilter(each, player, filter))) {
      const last = rooms[limit - 1];
      if (last) return { rooms, next: cursorAt(last.createdAt, last.room) };
      rooms.push({ ...room, yourTurn: false });
    }
    ({ next } = page);
    if (!next || rooms.length === limit || searched >= MOST_SEARCHED) return { rooms, next };
    const refusal = charge(step / ROOMS_A_VERSION);
    if (refusal) return refusal;
    await nextSlice(context, charge.address);
  }
}
