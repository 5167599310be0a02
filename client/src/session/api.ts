import type { GameRecord } from '@turnhall/shared/contract/game';
import { type Answer, fail } from '@turnhall/shared/protocol/errors';
import type { Player, RoomState, RoomSummary, Status } from '@turnhall/shared/protocol/state';
import type { Identity } from './identity.ts';

const TIMEOUT_MS = 10_000;
const ROOMS_A_PAGE = 12;

export interface RoomPage {
  rooms: RoomSummary[];
  next?: string;
}

export interface ServerFacts {
  version: string;
  publicUrl?: string;
  lanUrl?: string;
  maxChatLength?: number;
}

interface Call {
  method?: 'POST' | 'PATCH' | 'DELETE';
  token?: string;
  body?: object;
}

/** Answers as a socket request does, and never rejects. */
async function call<Body>(path: string, { method, token, body }: Call = {}): Promise<Answer<Body>> {
  const headers = new Headers();
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (body) headers.set('Content-Type', 'application/json');
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(`/api${path}`, { method, headers, signal, body: JSON.stringify(body) });
    const answer = response.status === 204 ? {} : await response.json();
    if (response.ok || answer.error?.code) return { ok: response.ok, ...answer };
  } catch {
    // No network, or a proxy's error page: either way the server has not spoken.
  }
  return fail('unavailable', 'The server did not answer.');
}

function pageQuery(status: Status | 'unfinished', cursor?: string): URLSearchParams {
  return new URLSearchParams({ status, limit: `${ROOMS_A_PAGE}`, ...(cursor && { cursor }) });
}

export const api = {
  createPlayer: (name: string) => call<Identity>('/players', { method: 'POST', body: { name } }),
  rename: (token: string, name: string) =>
    call<{ player: Player }>('/players/me', { method: 'PATCH', token, body: { name } }),
  deletePlayer: (token: string) => call<object>('/players/me', { method: 'DELETE', token }),
  offerTransfer: (token: string) =>
    call<{ code: string; expiresAt: number }>('/players/me/transfer', { method: 'POST', token }),
  redeemTransfer: (code: string) => call<Identity>('/players/transfers', { method: 'POST', body: { code } }),
  listedRooms: (status: Status, cursor?: string) => call<RoomPage>(`/rooms?${pageQuery(status, cursor)}`),
  livelyRooms: () => call<RoomPage>('/lively'),
  unfinishedRooms: (token: string, cursor?: string) =>
    call<RoomPage>(`/players/me/rooms?${pageQuery('unfinished', cursor)}`, { token }),
  endedRooms: (token: string, cursor?: string) =>
    call<RoomPage>(`/players/me/rooms?${pageQuery('ended', cursor)}`, { token }),
  room: (code: string) => call<{ state: RoomState }>(`/rooms/${code}`),
  record: (code: string) => call<GameRecord>(`/rooms/${code}/export?format=json`),
  server: () => call<ServerFacts>('/server'),
};
