import type { GameRecord } from '@turnhall/shared/contract/game';
import type { ClubResult, LadderRow, OwnClub } from '@turnhall/shared/protocol/club';
import { type Answer, fail } from '@turnhall/shared/protocol/errors';
import type {
  Device,
  Identity,
  OwnRoom,
  Player,
  RoomState,
  RoomSummary,
  Status,
} from '@turnhall/shared/protocol/state';
import { ownPath } from '../browser/page-facts.ts';
import type { IdentitySlot } from './identity.ts';

const TIMEOUT_MS = 10_000;
const ROOMS_A_PAGE = 12;
const OWN_ROOMS_A_PAGE = 100;

/** What a link brings to make this browser its player. */
export type Secret = { code: string } | { key: string };

export interface RoomPage<Row = RoomSummary> {
  rooms: Row[];
  next?: string;
}

export interface ServerFacts {
  version: string;
  publicUrl?: string;
  lanUrl?: string;
  maxChatLength?: number;
}

interface Call {
  method?: 'POST' | 'PUT' | 'PATCH' | 'DELETE';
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
    // Under the page's own policy, some browsers would send `Origin: null`, and be refused the cookie.
    const referrerPolicy = 'origin';
    const response = await fetch(ownPath(`/api${path}`), {
      method,
      headers,
      signal,
      referrerPolicy,
      body: JSON.stringify(body),
    });
    const answer = response.status === 204 ? {} : await response.json();
    if (response.ok || answer.error?.code) return { ok: response.ok, ...answer };
  } catch {
    // No network, or a proxy's error page: either way the server has not spoken.
  }
  return fail('unavailable', 'The server did not answer.');
}

/** The cookie is the usual player's alone. */
const cookieQuery = (slot: IdentitySlot) => (slot === 'identity' ? '' : '?cookie=no');

function pageQuery(status: Status | 'unfinished', cursor?: string, limit = ROOMS_A_PAGE): URLSearchParams {
  return new URLSearchParams({ status, limit: `${limit}`, ...(cursor && { cursor }) });
}

export const api = {
  /** For the usual player, it gives whoever the browser's cookie stands for, if anyone. */
  obtainPlayer: (slot: IdentitySlot, name: string) =>
    call<Identity>(`/players${cookieQuery(slot)}`, {
      method: 'POST',
      body: { name, resume: slot === 'identity' },
    }),
  me: (slot: IdentitySlot, token: string) =>
    call<{ player: Player; hasKey?: true }>(`/players/me${cookieQuery(slot)}`, { token }),
  rename: (token: string, name: string) =>
    call<{ player: Player }>('/players/me', { method: 'PATCH', token, body: { name } }),
  deletePlayer: (token: string) => call<object>('/players/me', { method: 'DELETE', token }),
  offerTransfer: (token: string) =>
    call<{ code: string; expiresAt: number }>('/players/me/transfer', { method: 'POST', token }),
  makeKey: (token: string) => call<{ key: string }>('/players/me/key', { method: 'POST', token }),
  ownerOf: (body: Secret) => call<{ player: Player }>('/players/whose', { method: 'POST', body }),
  redeem: (body: Secret) =>
    call<Identity>('code' in body ? '/players/transfers' : '/players/recover', { method: 'POST', body }),
  devices: (token: string) => call<{ devices: Device[] }>('/players/me/devices', { token }),
  signOut: (token: string, device: string) =>
    call<object>(`/players/me/devices/${device}`, { method: 'DELETE', token }),
  pushKey: () => call<{ publicKey: string }>('/push'),
  subscribe: (token: string, body: object) =>
    call<object>('/players/me/push', { method: 'PUT', token, body }),
  unsubscribe: (token: string, endpoint: string) =>
    call<object>('/players/me/push', { method: 'DELETE', token, body: { endpoint } }),
  listedRooms: (status: Status, cursor?: string) => call<RoomPage>(`/rooms?${pageQuery(status, cursor)}`),
  livelyRooms: () => call<RoomPage>('/lively'),
  unfinishedRooms: (token: string, cursor?: string) =>
    call<RoomPage<OwnRoom>>(`/players/me/rooms?${pageQuery('unfinished', cursor, OWN_ROOMS_A_PAGE)}`, {
      token,
    }),
  endedRooms: (token: string, cursor?: string, filter = '') =>
    call<RoomPage>(`/players/me/rooms?${pageQuery('ended', cursor)}&${filter}`, { token }),
  removeImport: (token: string, room: string) =>
    call<object>(`/imports/${room}`, { method: 'DELETE', token }),
  ownClubs: (token: string) => call<{ clubs: OwnClub[] }>('/players/me/clubs', { token }),
  ladder: (club: string, game: string, limit: number) =>
    call<{ rows: LadderRow[]; total: number }>(`/clubs/${club}/ladder?game=${game}&limit=${limit}`),
  memberForm: (club: string, member: string, game: string) =>
    call<{ row?: LadderRow; rank?: number; points: { at: number; rating: number }[] }>(
      `/clubs/${club}/members/${member}?game=${game}`,
    ),
  memberResults: (club: string, member: string, cursor?: string) =>
    call<{ results: ClubResult[]; next?: string }>(
      `/clubs/${club}/results?${new URLSearchParams({ member, limit: `${ROOMS_A_PAGE}`, ...(cursor && { cursor }) })}`,
    ),
  room: (code: string) => call<{ state: RoomState }>(`/rooms/${code}`),
  record: (code: string) => call<GameRecord>(`/rooms/${code}/export?format=json`),
  server: () => call<ServerFacts>('/server'),
};
