import { type Answer, fail } from '@turnhall/shared/protocol/errors';
import { quickSeatFor, teamOf } from '@turnhall/shared/protocol/seating';
import { lookAtLobby, takeSeat } from '../../room/take-seat.ts';
import type { Session } from '../../session/session.ts';

const ATTEMPTS = 4;

export interface Wish {
  game: string;
  options: object;
}

export async function sitDown(session: Session, room: string): Promise<Answer<object>> {
  const lobby = await lookAtLobby(room);
  if (!lobby.ok || teamOf(lobby.state.seats, session.player.id)) return lobby;
  // In a battle that has begun, sitting would ask for a bot's seat.
  if (lobby.state.status !== 'lobby') return fail('seat-taken', 'This game has begun.');
  const seat = quickSeatFor(room, lobby.state, session.player.id);
  return seat === undefined ? fail('seat-taken', 'Both sides are taken.') : takeSeat(session, room, seat);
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
