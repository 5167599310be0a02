import type { Connection } from '@turnhall/shared/client/connection';
import type { Answer } from '@turnhall/shared/protocol/errors';
import type { RoomPage } from './api.ts';

// A list of rooms that the server says has changed, and that the page then fetches again.

/** A busy list changes all the time, and each look at it may be several requests. */
const PAUSE_MS = 1000;
/** After each failure the pause doubles, up to this. */
const LONGEST_PAUSE_MS = 16_000;

/** A list's first pages, as one. */
export async function fetchPages<Row>(
  count: number,
  fetchPage: (cursor?: string) => Promise<Answer<RoomPage<Row>>>,
): Promise<RoomPage<Row> | undefined> {
  const list: RoomPage<Row> = { rooms: [] };
  for (let fetched = 0; fetched < count && (fetched === 0 || list.next); fetched += 1) {
    const page = await fetchPage(list.next);
    if (!page.ok) return undefined;
    list.rooms.push(...page.rooms);
    list.next = page.next;
  }
  return list;
}

/** Watches a list, through lost links, and fetches it at the start and after each `refresh`. `load` gives nothing if it fails. */
export function followList<List>(
  connection: Connection,
  watching: 'hall:watch' | 'inbox:watch',
  load: () => Promise<List | undefined>,
  show: (list: List) => void,
): { refresh(): void; stop(): void } {
  let isWanted = true;
  let isStale = false;
  let isFetching = false;
  let pauseMs = PAUSE_MS;

  async function refresh() {
    isStale = true;
    if (isFetching) return;
    isFetching = true;
    while (isStale && isWanted && connection.status === 'online') {
      isStale = false;
      const fresh = await load();
      if (!fresh) isStale = true;
      else if (isWanted) show(fresh);
      if (fresh) pauseMs = PAUSE_MS;
      await new Promise<void>((resolve) => connection.clock.after(pauseMs, resolve));
      pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS);
    }
    isFetching = false;
  }

  // The server forgets a watcher whose link drops.
  function watch() {
    if (connection.status === 'online') void connection.request(watching, {}).then(refresh);
  }

  const stopWatchingLink = connection.statusChanges.add(watch);
  watch();
  return {
    refresh,
    stop() {
      isWanted = false;
      stopWatchingLink();
      if (connection.status === 'online') void connection.request(watching, { on: false });
    },
  };
}
