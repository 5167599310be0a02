import type { Answer } from '@turnhall/shared/protocol/errors';
import type { Command } from '@turnhall/shared/protocol/schemas';
import type { RoomState } from '@turnhall/shared/protocol/state';
import { recall, remember } from '../browser/storage.ts';
import { api } from '../session/api.ts';
import type { Session } from '../session/session.ts';
import { noteCommitment, noteSitting } from './fairness/fairness-memory.ts';

/**
 * Every `sit` and `team` is sent through this. It notes the command's id, which keys the room's draws, and
 * that this tab sat: that is how a second tab of the same player knows that it is one.
 */
export async function sendSitting(
  { connection, player }: Session,
  room: string,
  send: (id: string) => Promise<Answer<object>>,
): Promise<Answer<object>> {
  const id = connection.makeId();
  remember('tabRoom', room);
  const settle = noteSitting(room, player.id, id);
  const answer = await send(id);
  settle(answer.ok);
  return answer;
}

/** Call it before `takeSeat`: the seed must be sealed, and noted, before the server knows the sitting's id. */
export async function lookAtLobby(room: string): Promise<Answer<{ state: RoomState }>> {
  const lobby = await api.room(room);
  if (lobby.ok && lobby.state.status === 'lobby' && lobby.state.fairness)
    noteCommitment(room, lobby.state.fairness.commitment, false);
  return lobby;
}

/** Sends a command to a room that this session need not have joined. A sitting goes through `takeSeat`. */
export function sendTo({ connection }: Session, room: string, command: Command): Promise<Answer<object>> {
  return connection.request('room:command', { room, id: connection.makeId(), command });
}

/** Sits in a room that this session has not joined. */
export function takeSeat(session: Session, room: string, seat: string): Promise<Answer<object>> {
  return sendSitting(session, room, (id) =>
    session.connection.request('room:command', { room, id, command: { type: 'sit', seat } }),
  );
}

export function satInThisTab(room: string): boolean {
  return recall('tabRoom') === room;
}
