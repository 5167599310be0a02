import type { ApiError } from '@turnhall/shared/protocol/errors';
import { useEffect, useState } from 'preact/hooks';
import { api, type RoomPage } from '../../session/api.ts';
import { toast } from '../../ui/notices/toasts.tsx';
import { roomWords } from '../../words/page-words.ts';

export interface History {
  /** The pages so far, as one; absent until the first has come. */
  list?: RoomPage;
  /** Where the reader goes on from: the start of the latest page, or the game that they have come back from. */
  newFrom: number;
  error?: ApiError;
  /** Fetches the next page, or tries again. */
  showMore(): void;
  noteLeaving(place: number): void;
  /** Takes an imported game away for good. */
  remove(room: string): Promise<void>;
}

/** The list as it was when a game was opened from it, for the browser's Back to return to. */
let left: { token: string; filter: string; list: RoomPage; place: number } | undefined;
let isGoingBack = false;
addEventListener('popstate', () => (isGoingBack = true));
addEventListener('click', () => (isGoingBack = false));

/** `filter` is a query for the server, and must stay the same. */
export function useHistory(token: string, filter: string): History {
  const [fetched, setFetched] = useState<Pick<History, 'list' | 'newFrom' | 'error'>>(() =>
    isGoingBack && left?.token === token && left.filter === filter
      ? { list: left.list, newFrom: left.place }
      : { newFrom: 0 },
  );
  const [isBusy, setBusy] = useState(false);

  async function showMore() {
    if (isBusy) return;
    setBusy(true);
    const earlier = fetched.list?.rooms ?? [];
    const page = await api.endedRooms(token, fetched.list?.next, filter);
    setBusy(false);
    if (page.ok)
      setFetched({ list: { rooms: [...earlier, ...page.rooms], next: page.next }, newFrom: earlier.length });
    else setFetched({ ...fetched, error: page.error });
  }

  function noteLeaving(place: number) {
    left = fetched.list && { token, filter, list: fetched.list, place };
  }

  async function remove(code: string) {
    const answer = await api.removeImport(token, code);
    // Another tab may have removed it already.
    if (!answer.ok && answer.error.code !== 'not-found') return toast(roomWords.error(answer.error));
    setFetched(({ list, ...rest }) => ({
      ...rest,
      list: list && { ...list, rooms: list.rooms.filter(({ room }) => room !== code) },
    }));
  }

  useEffect(() => {
    if (!fetched.list) void showMore();
    left = undefined;
  }, []);
  return { ...fetched, showMore, noteLeaving, remove };
}
