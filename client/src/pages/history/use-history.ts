import type { ApiError } from '@turnhall/shared/protocol/errors';
import { useEffect, useState } from 'preact/hooks';
import { api, type RoomPage } from '../../session/api.ts';

export interface History {
  /** The pages so far, as one; absent until the first has come. */
  list?: RoomPage;
  /** Where the latest page begins in it. */
  newFrom: number;
  error?: ApiError;
  /** Fetches the next page, or tries again. */
  showMore(): void;
}

export function useHistory(token: string): History {
  const [fetched, setFetched] = useState<Omit<History, 'showMore'>>({ newFrom: 0 });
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

  useEffect(() => void showMore(), []);
  return { ...fetched, showMore };
}
