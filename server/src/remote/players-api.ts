import type { ApiError } from '@turnhall/shared/protocol/errors';
import type { Identity } from '@turnhall/shared/protocol/state';

const PATIENCE_MS = 10_000;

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
  const response = await fetch(new URL(`/api/players${path}`, address), {
    method,
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: name === undefined ? undefined : JSON.stringify({ name }),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  return { ...JSON.parse(await response.text()), status: response.status };
}
