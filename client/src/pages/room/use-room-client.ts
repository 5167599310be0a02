import type { Connection } from '@turnhall/shared/client/connection';
import { RoomClient, type RoomSnapshot } from '@turnhall/shared/client/room-client';
import { useLayoutEffect, useState } from 'preact/hooks';

interface Joined {
  client: RoomClient;
  snapshot: RoomSnapshot;
}

/** Stays in a room for as long as the component is shown. */
export function useRoomClient(connection: Connection, code: string): Joined | undefined {
  const [joined, setJoined] = useState<Joined>();
  // A layout effect, so that the page before has left this room by the time that this one joins it.
  useLayoutEffect(() => {
    const client = new RoomClient(connection, code);
    const stop = client.changes.add((snapshot) => setJoined({ client, snapshot }));
    const wake = () => document.visibilityState === 'visible' && client.catchUp();
    document.addEventListener('visibilitychange', wake);
    return () => {
      document.removeEventListener('visibilitychange', wake);
      stop();
      client.leave();
    };
  }, [connection, code]);
  return joined;
}
