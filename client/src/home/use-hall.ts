import type { RoomSummary } from '@turnhall/shared/protocol/state';
import { useEffect, useState } from 'preact/hooks';
import { api } from '../service/api.ts';
import type { Session } from '../service/session.ts';

/** A busy hall changes all the time, and each look at it is three requests. */
const PAUSE_MS = 1000;

export interface Hall {
  mine: RoomSummary[];
  lobby: RoomSummary[];
  playing: RoomSummary[];
}

async function fetchHall(token: string): Promise<Hall | undefined> {
  const [mine, lobby, playing] = await Promise.all([
    api.unfinishedRooms(token),
    api.listedRooms('lobby'),
    api.listedRooms('playing'),
  ]);
  if (!mine.ok || !lobby.ok || !playing.ok) return undefined;
  const isOthers = ({ room }: RoomSummary) => mine.rooms.every((own) => own.room !== room);
  return { mine: mine.rooms, lobby: lobby.rooms.filter(isOthers), playing: playing.rooms.filter(isOthers) };
}

/** The newest rooms, kept up to date. */
export function useHall({ connection, token }: Session): Hall | undefined {
  const [hall, setHall] = useState<Hall>();
  useEffect(() => {
    let isWanted = true;
    let isStale = false;
    let isFetching = false;

    async function refresh() {
      isStale = true;
      if (isFetching) return;
      isFetching = true;
      while (isStale && isWanted && connection.status === 'online') {
        isStale = false;
        const fresh = await fetchHall(token);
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

    const stops = [connection.on('hall:changed', refresh), connection.statusChanges.add(watch)];
    watch();
    return () => {
      isWanted = false;
      for (const stop of stops) stop();
      if (connection.status === 'online') void connection.request('hall:watch', { on: false });
    };
  }, [connection, token]);
  return hall;
}
