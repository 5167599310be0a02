import { Connection } from '@turnhall/shared/client/connection';
import { SOCKET_OPTIONS } from '@turnhall/shared/client/surroundings';
import { switchTransportOnFailure } from '@turnhall/shared/client/transports';
import type { ApiError } from '@turnhall/shared/protocol/errors';
import { basePathOf } from '@turnhall/shared/protocol/room-code';
import type { Identity } from '@turnhall/shared/protocol/state';
import { nanoid } from 'nanoid';
import { io } from 'socket.io-client';
import { systemClock } from '../../system/timers.ts';

/**
 * Connects to the server that `address` is on, and keeps reconnecting until it is closed. Requests may be made
 * at once. Without a token it can only watch.
 */
export function connect(address: string, token?: string): Connection {
  // socket.io would take the path of an invitation link for a namespace.
  const { origin, pathname } = new URL(address);
  const socket = io(origin, {
    ...SOCKET_OPTIONS,
    path: `${basePathOf(pathname)}/socket.io`,
    auth: { token },
  });
  switchTransportOnFailure(socket, systemClock);
  return new Connection({ socket, clock: systemClock, makeId: nanoid });
}

const TIMEOUT_MS = 10_000;

export interface PlayersCall {
  method: 'GET' | 'POST' | 'PATCH';
  path?: string;
  token?: string;
  name?: string;
}

export type PlayersAnswer = Partial<Identity> & { status: number; error?: ApiError };

/** Calls a server's `/api/players`. It rejects if there is no answer, or one that is not JSON. */
export async function callPlayers(
  address: string,
  { method, path = '', token, name }: PlayersCall,
): Promise<PlayersAnswer> {
  const response = await fetch(
    new URL(`${basePathOf(new URL(address).pathname)}/api/players${path}`, address),
    {
      method,
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: name === undefined ? undefined : JSON.stringify({ name }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    },
  );
  return { ...JSON.parse(await response.text()), status: response.status };
}

/**
 * Makes a player on the server that `address` is on. Keep the token to be the same player next time.
 * If the server refuses, it rejects with an error whose `cause` is the `ApiError`.
 */
export async function register(address: string, name: string): Promise<Identity> {
  const { player, token, error, status } = await callPlayers(address, { method: 'POST', name });
  if (player && token) return { player, token };
  throw new Error(error?.message ?? `No Turnhall answers at ${address} (${status}).`, { cause: error });
}
