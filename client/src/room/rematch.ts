import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { recall, remember } from '../browser/storage.ts';
import type { Room } from './room.ts';
import { roomPath } from './room-path.ts';
import { isTeamGame } from './team/teams.ts';

/**
 * Takes a duellist to a rematch that is agreed while they are here; one who comes later is only offered it.
 * A team game's rematch waits until each player chooses to go, so their seats are noted for then.
 */
export function useRematch({ state: { rematch, seats }, myTeam, mySeats }: Room): void {
  const { route } = useLocation();
  const onArrival = useRef(rematch);
  useLayoutEffect(() => {
    if (!rematch || !myTeam) return;
    if (isTeamGame(seats)) remember('tabRematch', [rematch, ...mySeats].join(' '));
    else if (rematch !== onArrival.current) route(roomPath(rematch));
  }, [rematch, myTeam]);
}

/** In a rematch's lobby, sits down again in those of last game's seats that are still free. */
export function useFormerSeats(room: Room): void {
  useEffect(() => {
    const [code, ...seats] = recall('tabRematch')?.split(' ') ?? [];
    if (code !== room.code) return;
    remember('tabRematch', undefined);
    if (room.myTeam) return;
    for (const seat of seats) if (!room.state.seats[seat]?.player) void room.sit(seat);
  }, [room.code]);
}
