import type { Room } from '../../../room/room.ts';
import { freeSeats } from '../../../room/team/teams.ts';

/** The bots' own seats that this person could have: any for a spectator, and their team's for a player. */
export function openSeats(room: Room): string[] {
  return freeSeats(room.state.seats).filter((seat) => room.may({ type: 'sit', seat }));
}
