import type { ApiError } from '@turnhall/shared/protocol/errors';
import { useEffect, useState } from 'preact/hooks';
import { api, type RoomPage } from '../../session/api.ts';

export interface History {
  /** The pages so far, as one; absent until the first has come. */
  list?: RoomPage;
  /** Where the reader goes on from: the start of the latest page, or the game that they have come back from. */
  newFrom: number;
  error?: ApiError;
  /** Fetches the next page, or tries again. */
  showMore(): void;
  noteLeaving(place: number): void;
}

/** The list as it was when a game was opened from it, for the browser's Back to return to. */
let left: { token: string; list: RoomPage; place: number } | undefined;
let isGoingBack = false;
addEventListener('popstate', () => (isGoingBack = true));
addEventListener('click', () => (isGoingBack = false));

export function useHistory(token: string): History {
  const [fetched, setFetched] = useState<Pick<History, 'list' | 'newFrom' | 'error'>>(() =>
    isGoingBack && left?.token === token ? { list: left.list, newFrom: left.place } : { newFrom: 0 },
  );
  const [isBusy, setBusy] = useState(false);

  async function showMore() {
    if (isBusy) return;
    setBusy(true);
    const earlier = fetched.list?.rooms ?? [];
    const page = await api.endedRooms(token, fetched.list?.next);
    setBusy(false);
    if (page.ok)
      setFetched({ list: { rooms: [...earlier, ...page.rooms], next: page.next }, newFrom: earlier.length });
    else setFetched({ ...fetched, error: page.error });
  }

  function noteLeaving(place: number) {
    left = fetched.list && { token, list: fetched.list, place };
  }

  useEffect(() => {
    if (!fetched.list) void showMore();
    left = undefined;
  }, []);
  return { ...fetched, showMore, noteLeaving };
}
