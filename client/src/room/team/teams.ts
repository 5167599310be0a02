import { fullnessOf, peopleOf, teamsIn } from '@turnhall/shared/protocol/seating';
import type { RoomSummary, Seats } from '@turnhall/shared/protocol/state';

/** Whether a side has several seats, unlike a duel's. */
export function isTeamGame(seats: Seats): boolean {
  return Object.keys(seats).length > teamsIn(seats).length;
}

/** The seats that no person holds. */
export function freeSeats(seats: Seats): string[] {
  return Object.keys(seats).filter((id) => !seats[id]?.player);
}

/** Whether this is a lobby that waits only for its host to start it, and the player is that host. */
export function isReadyFor(room: RoomSummary, player: string): boolean {
  const { status, host, seats, quick } = room;
  const hasGuest = peopleOf(seats).some(({ id }) => id !== player);
  return status === 'lobby' && host === player && !quick && hasGuest && fullnessOf(room) > 0;
}
