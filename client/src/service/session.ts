import { signal } from '@preact/signals';
import type { Answer } from '@turnhall/shared/protocol/errors';
import { Connection, type LinkStatus } from '@turnhall/shared/room-client/connection';
import { type Clock, SOCKET_OPTIONS } from '@turnhall/shared/room-client/surroundings';
import { io } from 'socket.io-client';
import { randomId } from '../browser/random-id.ts';
import { remember } from '../browser/storage.ts';
import { api } from './api.ts';
import { type Identity, type IdentitySlot, recallIdentity, rememberIdentity } from './identity.ts';
import { offerName } from './offered-name.ts';

const RETRY_MS = 2000;

/** Who this tab plays as, and its one link to the server. */
export interface Session extends Identity {
  slot: IdentitySlot;
  connection: Connection;
}

/** Absent only until a first visit's player has been made. */
export const session = signal<Session>();
export const linkStatus = signal<LinkStatus>('connecting');

const clock: Clock = {
  now: () => Date.now(),
  after(ms, task) {
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  },
};

function connect(slot: IdentitySlot, { player, token }: Identity): Session {
  session.peek()?.connection.close();
  const socket = io({ ...SOCKET_OPTIONS, auth: { token } });
  const connection = new Connection({ socket, clock, makeId: randomId });
  connection.statusChanges.add((status) => {
    linkStatus.value = status;
    // The server's data was replaced, so this player no longer exists there.
    if (status === 'refused') void register(slot, player.name);
  });
  const started = { slot, player, token, connection };
  linkStatus.value = connection.status;
  session.value = started;
  return started;
}

async function register(slot: IdentitySlot, name: string): Promise<Session> {
  const answer = await api.createPlayer(name);
  if (answer.ok) {
    rememberIdentity(slot, answer);
    return connect(slot, answer);
  }
  linkStatus.value = 'offline';
  await new Promise<void>((resolve) => clock.after(answer.error.retryAfterMs ?? RETRY_MS, resolve));
  // A fresh name, in case the name was the trouble.
  return register(slot, offerName());
}

export async function startSession(): Promise<Session> {
  const slot = recallIdentity('tabIdentity') ? 'tabIdentity' : 'identity';
  const identity = recallIdentity(slot);
  return identity ? connect(slot, identity) : register(slot, offerName());
}

export function becomeAnotherPlayer(): Promise<Session> {
  return register('tabIdentity', offerName());
}

export function returnToUsualPlayer(): Promise<Session> {
  remember('tabIdentity', undefined);
  return startSession();
}

export async function rename(current: Session, name: string): Promise<Answer<object>> {
  const answer = await api.rename(current.token, name);
  if (answer.ok && session.peek()?.token === current.token) {
    const renamed = { ...current, player: answer.player };
    rememberIdentity(current.slot, renamed);
    session.value = renamed;
  }
  return answer;
}
