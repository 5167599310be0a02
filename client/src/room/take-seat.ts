import type { Answer } from '@turnhall/shared/protocol/errors';
import { recall, remember } from '../browser/storage.ts';
import type { Session } from '../service/session.ts';
import { noteSitting } from './fairness/fairness-memory.ts';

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

/** Sits in a room that this session has not joined. */
export function takeSeat(session: Session, room: string, seat: string): Promise<Answer<object>> {
  return sendSitting(session, room, (id) =>
    session.connection.request('room:command', { room, id, command: { type: 'sit', seat } }),
  );
}

export function satInThisTab(room: string): boolean {
  return recall('tabRoom') === room;
}
