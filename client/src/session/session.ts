import { signal } from '@preact/signals';
import { Connection, type LinkStatus } from '@turnhall/shared/client/connection';
import { type Clock, SOCKET_OPTIONS } from '@turnhall/shared/client/surroundings';
import { switchTransportOnFailure } from '@turnhall/shared/client/transports';
import type { Answer, ApiError } from '@turnhall/shared/protocol/errors';
import type { Identity, Player } from '@turnhall/shared/protocol/state';
import { nanoid } from 'nanoid';
import { io } from 'socket.io-client';
import { ownPath } from '../browser/page-facts.ts';
import { remember, watchSlot } from '../browser/storage.ts';
import { toast } from '../ui/notices/toasts.tsx';
import { t } from '../words/page-words.ts';
import { api } from './api.ts';
import {
  forgetOther,
  type IdentitySlot,
  keepOther,
  offerName,
  otherPlayers,
  recallIdentity,
  rememberIdentity,
} from './identity.ts';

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
/** Whether the player has a recovery key; absent until the server has said. */
export const hasKey = signal<boolean>();
/** The name of a player whom the server has stopped taking this tab for, until the reader has taken that in. */
export const lostName = signal<string>();

const clock: Clock = {
  now: () => Date.now(),
  after(ms, task) {
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  },
};

/** Without a token, the link is sent only what any spectator may see. */
export function openConnection(token?: string) {
  const socket = io({ ...SOCKET_OPTIONS, path: ownPath('/socket.io'), auth: { token } });
  switchTransportOnFailure(socket, clock);
  return { socket, connection: new Connection({ socket, clock, makeId: nanoid }) };
}

function connect(slot: IdentitySlot, { player, token }: Identity): Session {
  session.peek()?.connection.close();
  const { socket, connection } = openConnection(token);
  connection.statusChanges.add((status) => {
    linkStatus.value = status;
    obstacle.value = connection.obstacle;
    if (status === 'online') void askWhoAmI(slot, token);
    if (status === 'refused') void replaceRefused(slot, session.peek() ?? { player, token });
  });
  connection.on('player:changed', (changed) => showPlayer(token, changed.player));
  // A refusal may come while the link is already down, and then the status does not change.
  socket.on('connect_error', () => {
    obstacle.value = connection.obstacle;
  });
  const started = { slot, player, token, connection };
  linkStatus.value = connection.status;
  obstacle.value = undefined;
  hasKey.value = undefined;
  session.value = started;
  return started;
}

/** Takes the server's word for the name. Storage is left alone if another tab has put another player there. */
function showPlayer(token: string, player: Player): void {
  const current = session.peek();
  if (current?.token !== token) return;
  if ((recallIdentity(current.slot)?.token ?? token) === token)
    rememberIdentity(current.slot, { player, token });
  if (current.player.name !== player.name) session.value = { ...current, player };
}

/** Fetches the player's name and whether they have a recovery key. The answer also sets or renews the cookie. */
export async function askWhoAmI(slot: IdentitySlot, token: string): Promise<void> {
  const answer = await api.me(slot, token);
  if (session.peek()?.token !== token) return;
  if (!answer.ok) {
    if (answer.error.code !== 'unauthorized')
      clock.after(LONGEST_RETRY_MS / 3, () => linkStatus.peek() === 'online' && askWhoAmI(slot, token));
    return;
  }
  showPlayer(token, answer.player);
  hasKey.value = answer.hasKey === true;
}

/** Tries until the server answers, so that a failure never makes a new player in place of the cookie's. */
async function obtain(slot: IdentitySlot, pauseMs = RETRY_MS): Promise<Session> {
  const answer = await api.obtainPlayer(slot, offerName());
  // Another tab may have been quicker, and a browser has one player.
  const stored = slot === 'identity' ? recallIdentity(slot) : undefined;
  if (stored) {
    // The answer has just set its own player's cookie.
    void askWhoAmI(slot, stored.token);
    return follow(stored);
  }
  if (answer.ok) return become(slot, answer);
  linkStatus.value = 'offline';
  obstacle.value = answer.error;
  await new Promise<void>((resolve) =>
    clock.after(Math.max(answer.error.retryAfterMs ?? 0, pauseMs), resolve),
  );
  return obtain(slot, Math.min(2 * pauseMs, LONGEST_RETRY_MS));
}

function become(slot: IdentitySlot, identity: Identity): Session {
  rememberIdentity(slot, identity);
  return connect(slot, identity);
}

function follow(usual: Identity): Session {
  const current = session.peek();
  return current?.token === usual.token ? current : connect('identity', usual);
}

function forget(slot: IdentitySlot, { player, token }: Identity): void {
  if (recallIdentity(slot)?.token === token) remember(slot, undefined);
  if (slot === 'tabIdentity') forgetOther(player.id);
}

/** The player was deleted, this device was signed out, or the server's data was replaced. */
async function replaceRefused(slot: IdentitySlot, refused: Identity): Promise<void> {
  forget(slot, refused);
  if ((await startSession()).player.id !== refused.player.id) lostName.value = refused.player.name;
}

export async function startSession(): Promise<Session> {
  const slot = recallIdentity('tabIdentity') ? 'tabIdentity' : 'identity';
  const identity = recallIdentity(slot);
  return identity ? connect(slot, identity) : obtain(slot);
}

watchSlot('identity', () => {
  const [current, usual] = [session.peek(), recallIdentity('identity')];
  if (current?.slot !== 'identity' || !usual || usual.token === current.token) return;
  if (usual.player.id !== current.player.id) toast(t('name.now', { name: usual.player.name }));
  follow(usual);
});

/** For this tab alone. */
export function playAs(other: Identity): Session {
  return become('tabIdentity', other);
}

/** Someone who is not `seated` already: a second player from an earlier time if there is one, or else a new one. */
export async function becomeAnotherPlayer(seated: string[]): Promise<Session> {
  const spare = otherPlayers
    .peek()
    .findLast(({ player, wasUsual }) => !wasUsual && !seated.includes(player.id));
  return spare ? playAs(spare) : obtain('tabIdentity');
}

export function returnToUsualPlayer(): Promise<Session> {
  remember('tabIdentity', undefined);
  return startSession();
}

/** Whether a player has a room, open or past. In doubt, they do. */
export async function hasGames({ token }: Identity): Promise<boolean> {
  const pages = await Promise.all([api.unfinishedRooms(token), api.endedRooms(token)]);
  return pages.some((page) => !page.ok || page.rooms.length > 0);
}

/** Makes this the browser's usual player. The one before stays among the others, unless it has nothing to lose. */
export async function adoptIdentity(identity: Identity): Promise<void> {
  const before = recallIdentity('identity');
  const isReplaced = before !== undefined && before.player.id !== identity.player.id;
  if (isReplaced) keepOther({ ...before, wasUsual: true });
  forgetOther(identity.player.id);
  remember('tabIdentity', undefined);
  lostName.value = undefined;
  become('identity', identity);
  if (isReplaced && !(await hasGames(before))) forgetOther(before.player.id);
}

/** Sends a request that ends this tab's own token, and starts afresh. */
export async function endIdentity(
  current: Session,
  send: () => Promise<Answer<object>>,
): Promise<Answer<object>> {
  // First, so that the server's dropping of the socket is not reported as a loss.
  current.connection.close();
  const answer = await send();
  // It may be only the answer that was lost.
  const check = answer.ok ? undefined : await api.me(current.slot, current.token);
  if (check && (check.ok || check.error.code !== 'unauthorized')) {
    if (session.peek()?.token === current.token) connect(current.slot, current);
    return answer;
  }
  forget(current.slot, current);
  await startSession();
  return { ok: true };
}

export async function rename({ token }: Session, name: string): Promise<Answer<object>> {
  const answer = await api.rename(token, name);
  if (answer.ok) showPlayer(token, answer.player);
  return answer;
}
