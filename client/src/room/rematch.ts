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

/**
 * Coming to a room is enough to take the seat that is reserved for one. Someone who then stands up stays standing,
 * and someone who is challenged is asked first.
 */
export function useReservedSeat(room: Room): void {
  const [seat] = room.state.status === 'lobby' ? reservedFor(room.state.seats, room.me.id) : [];
  const { challenger, seats } = room.state;
  const isAsked = challenger !== undefined && seats[seat ?? '']?.reserved?.member !== challenger;
  useEffect(() => {
    if (seat !== undefined && !isAsked && !room.myTeam && !room.isOffline) void room.sit(seat);
  }, [room.code, seat, room.isOffline]);
}
