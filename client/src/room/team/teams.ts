import { teamsIn } from '@turnhall/shared/protocol/seating';
import type { Seats } from '@turnhall/shared/protocol/state';

/** Whether a side has several seats, unlike a duel's. */
export function isTeamGame(seats: Seats): boolean {
  return Object.keys(seats).length > teamsIn(seats).length;
}

/** The seats that no person holds. */
export function freeSeats(seats: Seats): string[] {
  return Object.keys(seats).filter((id) => !seats[id]?.player);
}
