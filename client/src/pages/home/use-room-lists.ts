import type { Answer } from '@turnhall/shared/protocol/errors';
import type { RoomSummary } from '@turnhall/shared/protocol/state';
import { useEffect, useRef, useState } from 'preact/hooks';
import { api, type RoomPage } from '../../session/api.ts';
import type { Session } from '../../session/session.ts';

/** A busy hall changes all the time, and each look at it is at least three requests. */
const PAUSE_MS = 1000;

type ListName = 'mine' | 'lobby' | 'playing';
export type Hall = Record<ListName, RoomPage>;

/** A list's first pages, as one. */
async function fetchPages(count: number, fetchPage: (cursor?: string) => Promise<Answer<RoomPage>>) {
  const list: RoomPage = { rooms: [] };
  for (let fetched = 0; fetched < count && (fetched === 0 || list.next); fetched += 1) {
    const page = await fetchPage(list.next);
    if (!page.ok) return undefined;
    list.rooms.push(...page.rooms);
    list.next = page.next;
  }
  return list;
}

async function fetchHall(token: string, pages: Record<ListName, number>): Promise<Hall | undefined> {
  const [mine, lobby, playing] = await Promise.all([
    fetchPages(pages.mine, (cursor) => api.unfinishedRooms(token, cursor)),
    fetchPages(pages.lobby, (cursor) => api.listedRooms('lobby', cursor)),
    fetchPages(pages.playing, (cursor) => api.listedRooms('playing', cursor)),
  ]);
  if (!mine || !lobby || !playing) return undefined;
  const isOthers = ({ room }: RoomSummary) => mine.rooms.every((own) => own.room !== room);
  const others = ({ rooms, next }: RoomPage) => ({ rooms: rooms.filter(isOthers), next });
  return { mine, lobby: others(lobby), playing: others(playing) };
}

/** The newest rooms, kept up to date, and a way to lengthen a list by a page. */
export function useRoomLists({ connection, token }: Session): [Hall | undefined, (list: ListName) => void] {
  const [hall, setHall] = useState<Hall>();
  const extend = useRef<(list: ListName) => void>(undefined);
  useEffect(() => {
    const pages = { mine: 1, lobby: 1, playing: 1 };
    let isWanted = true;
    let isStale = false;
    let isFetching = false;

    async function refresh() {
      isStale = true;
      if (isFetching) return;
      isFetching = true;
      while (isStale && isWanted && connection.status === 'online') {
        isStale = false;
        const fresh = await fetchHall(token, pages);
        if (!fresh) isStale = true;
        else if (isWanted) setHall(fresh);
        await new Promise<void>((resolve) => connection.clock.after(PAUSE_MS, resolve));
      }
      isFetching = false;
    }

    // The server forgets a watcher whose link drops.
    function watch() {
      if (connection.status === 'online') void connection.request('hall:watch', {}).then(refresh);
    }

    extend.current = (list) => {
      pages[list] += 1;
      void refresh();
    };
    const stops = [connection.on('hall:changed', refresh), connection.statusChanges.add(watch)];
    watch();
    return () => {
      isWanted = false;
      for (const stop of stops) stop();
      if (connection.status === 'online') void connection.request('hall:watch', { on: false });
    };
  }, [connection, token]);
  return [hall, (list) => extend.current?.(list)];
}
