import { type Answer, fail } from '@turnhall/shared/protocol/errors';
import type { Command } from '@turnhall/shared/protocol/schemas';
import { quickSeatFor, teamOf } from '@turnhall/shared/protocol/seating';
import { lookAtLobby, sendTo, takeSeat } from '../../room/take-seat.ts';
import type { Session } from '../../session/session.ts';

const ATTEMPTS = 4;

export interface Wish {
  game: string;
  options: object;
}

async function sitDown(session: Session, room: string): Promise<Answer<object>> {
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

/**
 * Ends this player's part in a quick room: closes it, or else frees their seat. Returns whether it was closed.
 * With `game`, a game that has just begun is called off too.
 */
export async function giveUp(session: Session, room: string, upTo: 'lobby' | 'game'): Promise<boolean> {
  const send = (command: Command) => sendTo(session, room, command);
  // Turn 0 is the lobby's. Without it, a `stand` that crossed the start would leave a running battle to a bot.
  if ((await send({ type: 'abort', turn: 0 })).ok) return true;
  if ((await send({ type: 'pass' })).ok || (await send({ type: 'stand', turn: 0 })).ok) return false;
  return upTo === 'game' && (await send({ type: 'abort' })).ok;
}

/** Sits down opposite someone who is waiting, or in a new lobby to wait. It undoes that once `isWanted` says no. */
export async function findOpponent(
  session: Session,
  wish: Wish,
  isWanted: () => boolean,
  attempts = ATTEMPTS,
): Promise<Answer<{ room: string }>> {
  const match = await askForMatch(session, wish);
  if (!match.ok) return match;
  const seated = isWanted() ? await sitDown(session, match.room) : match;
  if (!isWanted()) await giveUp(session, match.room, 'game');
  if (seated.ok || !isWanted()) return match;
  // Someone else was quicker to that seat.
  return attempts > 1 ? findOpponent(session, wish, isWanted, attempts - 1) : seated;
}
