import { DAY_MS } from '@turnhall/shared/contract/game';
import type { Status } from '@turnhall/shared/protocol/state';
import { nextSlice, SLICE_ROWS } from '../log/entries.ts';
import { retentionMs } from './history.ts';
import type { RoomContext } from './room-model.ts';
import type { RoomRegistry } from './room-registry.ts';

const HOUR_MS = 3_600_000;
const UNTOUCHED_GAME_MS = 90 * DAY_MS;
/** Nobody has the link to a quick lobby, so one that its host has left is soon of no use. */
const QUICK_LOBBY_MS = 60_000;
/** A room is removed only when no node has let anyone into it for this long. */
const REMOVAL_LAG_MS = 10_000;
const PAGE = 200;
/** A room's own rows cost about as much to remove as this many of its log. */
const ROOM_ROWS = 10;
const REMOVED_ROWS = 5 * SLICE_ROWS;

type Stale = { code: string; v: number | null };

/** Removes rooms from the database a few rows at a time, and a long log in parts. */
export async function removeRooms(context: RoomContext, rooms: Stale[]): Promise<void> {
  let group: string[] = [];
  let rows = 0;
  for (const [index, { code, ...snapshot }] of rooms.entries()) {
    // An earlier release may have left no snapshot, in an attempt that failed half-way.
    const v = snapshot.v ?? 0;
    for (let left = v - REMOVED_ROWS; left > 0; left -= REMOVED_ROWS) {
      await context.store.log.cut(code, left);
      await nextSlice(context);
    }
    group.push(code);
    rows += ROOM_ROWS + v;
    if (rows < REMOVED_ROWS && index < rooms.length - 1) continue;
    await context.store.rooms.remove(group);
    [group, rows] = [[], 0];
    await nextSlice(context);
  }
}

/** Ends abandoned lobbies and games, by the same path as any change, and removes ended rooms that are past keeping. */
export class CleanUp {
  #stopped = false;

  constructor(
    private readonly context: RoomContext,
    private readonly rooms: RoomRegistry,
  ) {}

  /** One pass does all that is due, a little at a time. */
  async tidyUp(): Promise<void> {
    const { store, clock, settings, uptime } = this.context;
    const now = clock.now();
    const idleSince = now - settings.lobbyHours * HOUR_MS;
    await this.#endAll('lobby', idleSince);
    const { rooms: newest } = await store.rooms.listed({ status: 'lobby' }, { limit: PAGE });
    for (const { room, quick } of newest) if (quick) await this.#end(room, 'lobby', now - QUICK_LOBBY_MS);

    // Nobody can play while the server is off, so that time does not count. A retention goes by the calendar.
    const untouchedSince = settings.retentionDays
      ? now - UNTOUCHED_GAME_MS
      : uptime.timeBefore(now, UNTOUCHED_GAME_MS);
    await this.#endAll('playing', untouchedSince);

    for (const played of settings.retentionDays ? [false, true] : [false]) {
      const before = now - retentionMs(played, settings) - REMOVAL_LAG_MS;
      await this.#forEachPage({ status: 'ended', played, before }, (rooms) => this.#remove(rooms));
    }
  }

  /** Cuts the pass in progress short. */
  stop(): void {
    this.#stopped = true;
  }

  /** `handle` says how many of a page's rooms it has dealt with. The others stay at the front, and are passed over. */
  async #forEachPage(
    which: { status: Status; played: boolean; before: number },
    handle: (rooms: Stale[]) => Promise<number>,
  ): Promise<void> {
    for (let passedOver = 0; !this.#stopped; ) {
      const rooms = await this.context.store.rooms.untouchedSince(which, passedOver, PAGE);
      passedOver += rooms.length - (await handle(rooms));
      if (rooms.length < PAGE) return;
    }
  }

  #endAll(status: 'lobby' | 'playing', before: number): Promise<void> {
    return this.#forEachPage({ status, played: status !== 'lobby', before }, async (rooms) => {
      let ended = 0;
      for (const { code } of rooms) if (await this.#end(code, status, before)) ended += 1;
      return ended;
    });
  }

  async #end(room: string, status: 'lobby' | 'playing', before: number): Promise<boolean> {
    if (this.#stopped) return false;
    await nextSlice(this.context);
    const hasEnded = await this.rooms
      .use(room, (live) => live.endIfAbandoned(status, before))
      .catch((err) => this.context.logger.warn({ err, room }, 'An abandoned room could not be ended'));
    return hasEnded === true;
  }

  async #remove(rooms: Stale[]): Promise<number> {
    const { bus } = this.context;
    const isWatched = await Promise.all(
      rooms.map(({ code }) => this.rooms.isWatched(code) || bus?.isHeard(code)),
    );
    const unwatched = rooms.filter((_, index) => !isWatched[index]);
    await removeRooms(this.context, unwatched);
    return unwatched.length;
  }
}
