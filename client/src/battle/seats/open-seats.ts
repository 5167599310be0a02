import { isBanned, type Room } from '../../room/room.ts';
import { freeSeats } from '../../room/team/teams.ts';

/** The bots' own seats that this person could have: any for a spectator, and their team's for a player. */
export function openSeats(room: Room): string[] {
  const { seats, requests } = room.state;
  if (isBanned(room)) return [];
  return freeSeats(seats, room.myTeam).filter((seat) => room.myTeam || !requests?.[seat]);
}
