import { signal } from '@preact/signals';
import { Connection, type LinkStatus } from '@turnhall/shared/client/connection';
import { type Clock, SOCKET_OPTIONS } from '@turnhall/shared/client/surroundings';
import { switchTransportOnFailure } from '@turnhall/shared/client/transports';
import type { Answer, ApiError } from '@turnhall/shared/protocol/errors';
import { nanoid } from 'nanoid';
import { io } from 'socket.io-client';
import { remember } from '../browser/storage.ts';
import { api } from './api.ts';
import { type Identity, type IdentitySlot, offerName, recallIdentity, rememberIdentity } from './identity.ts';

const RETRY_MS = 2000;
const LONGEST_RETRY_MS = 30_000;

/** Who this tab plays as, and its one link to the server. */
export interface Session extends Identity {
  slot: IdentitySlot;
  connection: Connection;
}

/** Absent only until a first visit's player has been made. */
export const session = signal<Session>();
export const linkStatus = signal<LinkStatus>('connecting');
/** False only when the browser is sure that it has no network, so that a lost link is not the server's doing. */
export const hasNetwork = signal(navigator.onLine);
for (const change of ['online', 'offline'])
  addEventListener(change, () => (hasNetwork.value = navigator.onLine));
/** Why the server is turning this tab away, while it is. */
export const obstacle = signal<ApiError>();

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
  switchTransportOnFailure(socket, clock);
  const connection = new Connection({ socket, clock, makeId: nanoid });
  connection.statusChanges.add((status) => {
    linkStatus.value = status;
    obstacle.value = connection.obstacle;
    if (status !== 'refused') return;
    // The player was deleted, or the server's data was replaced. Another tab may have made a new one already.
    const stored = recallIdentity(slot);
    if (stored && stored.token !== token) connect(slot, stored);
    else void register(slot, player.name);
  });
  // A refusal may come while the link is already down, and then the status does not change.
  socket.on('connect_error', () => {
    obstacle.value = connection.obstacle;
  });
  const started = { slot, player, token, connection };
  linkStatus.value = connection.status;
  obstacle.value = undefined;
  session.value = started;
  return started;
}

async function register(slot: IdentitySlot, name: string, pauseMs = RETRY_MS): Promise<Session> {
  const answer = await api.createPlayer(name);
  if (answer.ok) {
    rememberIdentity(slot, answer);
    return connect(slot, answer);
  }
  linkStatus.value = 'offline';
  obstacle.value = answer.error;
  await new Promise<void>((resolve) =>
    clock.after(Math.max(answer.error.retryAfterMs ?? 0, pauseMs), resolve),
  );
  // A fresh name, in case the name was the trouble.
  return register(slot, offerName(), Math.min(2 * pauseMs, LONGEST_RETRY_MS));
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

/** Makes this browser play as someone who came from another device. */
export function adoptIdentity(identity: Identity): void {
  remember('tabIdentity', undefined);
  rememberIdentity('identity', identity);
  connect('identity', identity);
}

export async function deleteIdentity(current: Session): Promise<Answer<object>> {
  // First, or the server's dropping of the socket would bring the name back as a new player.
  current.connection.close();
  const answer = await api.deletePlayer(current.token);
  if (!answer.ok && answer.error.code !== 'unauthorized') {
    connect(current.slot, current);
    return answer;
  }
  remember(current.slot, undefined);
  session.value = undefined;
  void startSession();
  return { ok: true };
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
