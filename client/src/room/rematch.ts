import { reservedFor } from '@turnhall/shared/protocol/seating';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import type { Room } from './room.ts';
import { roomPath } from './room-path.ts';

/**
 * Takes a player to a rematch that is agreed while they are here; one who comes later is only offered it.
 * An open rematch waits until each player chooses to go.
 */
export function useRematch({ state: { rematch, policy }, myTeam }: Room): void {
  const { route } = useLocation();
  const onArrival = useRef(rematch);
  useLayoutEffect(() => {
    if (rematch && myTeam && policy.rematch === 'agreed' && rematch !== onArrival.current)
      route(roomPath(rematch));
  }, [rematch, myTeam]);
}

/** Coming to a room is enough to take the seat that is reserved for one. Someone who then stands up stays standing. */
export function useReservedSeat(room: Room): void {
  const [seat] = room.state.status === 'lobby' ? reservedFor(room.state.seats, room.me.id) : [];
  useEffect(() => {
    if (seat !== undefined && !room.myTeam && !room.isOffline) void room.sit(seat);
  }, [room.code, seat, room.isOffline]);
}
