import { teamsIn } from '@turnhall/shared/protocol/seating';
import type { Seats } from '@turnhall/shared/protocol/state';

/** Whether a side has several seats, unlike a duel's. */
export function isTeamGame(seats: Seats): boolean {
  return Object.keys(seats).length > teamsIn(seats).length;
}

/** The seats that no person holds, of one team or of all. */
export function freeSeats(seats: Seats, team?: string): string[] {
  return Object.entries(seats)
    .filter(([, seat]) => !seat.player && (team === undefined || seat.team === team))
    .map(([id]) => id);
}
