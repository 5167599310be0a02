import { useEffect, useRef, useState } from 'preact/hooks';
import { api, type RoomPage } from '../../session/api.ts';
import { fetchPages, followList } from '../../session/live-list.ts';
import type { Session } from '../../session/session.ts';

type ListName = 'lobby' | 'playing';
type RoomLists = Record<ListName, RoomPage>;

async function fetchLists(pages: Record<ListName, number>): Promise<RoomLists | undefined> {
  const fetchList = (name: ListName) => fetchPages(pages[name], (cursor) => api.listedRooms(name, cursor));
  const [lobby, playing] = await Promise.all([fetchList('lobby'), fetchList('playing')]);
  return lobby && playing && { lobby, playing };
}

/** The newest listed rooms, kept up to date, and a way to lengthen a list by a page. */
export function useRoomLists({ connection }: Session): [RoomLists | undefined, (list: ListName) => void] {
  const [lists, setLists] = useState<RoomLists>();
  const extend = useRef<(list: ListName) => void>(undefined);
  useEffect(() => {
    const pages = { lobby: 1, playing: 1 };
    const { refresh, stop } = followList(connection, 'hall:watch', () => fetchLists(pages), setLists);
    const stopListening = connection.on('hall:changed', refresh);
    extend.current = (list) => {
      pages[list] += 1;
      refresh();
    };
    return () => {
      stopListening();
      stop();
    };
  }, [connection]);
  return [lists, (list) => extend.current?.(list)];
}
