import { type Answer, fail } from '@turnhall/shared/protocol/errors';
import { teamOf } from '@turnhall/shared/protocol/seating';
import type { RoomState } from '@turnhall/shared/protocol/state';
import { lookAtLobby, takeSeat } from '../room/take-seat.ts';
import { freeSeats, teamsIn } from '../room/team/teams.ts';
import type { Session } from '../service/session.ts';

const ATTEMPTS = 4;

export interface Wish {
  game: string;
  options: object;
}

/** The room's code tosses the coin, so that host and guest pick opposite sides even if they sit at the same moment. */
function seatFor(player: string, room: string, { seats, host }: RoomState): string {
  const toss = room.charCodeAt(0) + (player === host ? 0 : 1);
  return freeSeats(seats, teamsIn(seats)[toss % 2])[0] ?? '';
}

export async function sitDown(session: Session, room: string): Promise<Answer<object>> {
  const lobby = await lookAtLobby(room);
  if (!lobby.ok || teamOf(lobby.state.seats, session.player.id)) return lobby;
  // In a battle that has begun, sitting would ask for a bot's seat.
  if (lobby.state.status !== 'lobby') return fail('seat-taken', 'This game has begun.');
  return takeSeat(session, room, seatFor(session.player.id, room, lobby.state));
}

export function askForMatch(
  { connection }: Session,
  { game, options }: Wish,
): Promise<Answer<{ room: string }>> {
  return connection.request('room:match', { game, options, id: connection.makeId() });
}

/** Sits down opposite someone who is waiting, or in a new lobby to wait. */
export async function findOpponent(
  session: Session,
  wish: Wish,
  attempts = ATTEMPTS,
): Promise<Answer<{ room: string }>> {
  const match = await askForMatch(session, wish);
  if (!match.ok) return match;
  const seated = await sitDown(session, match.room);
  if (seated.ok) return match;
  // Someone else was quicker to that seat.
  return attempts > 1 ? findOpponent(session, wish, attempts - 1) : seated;
}
