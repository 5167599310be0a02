import type { Identity } from '@turnhall/shared/protocol/state';
import { callPlayers } from './players-api.ts';

/**
 * Makes a player on the server that `address` is on. Keep the token to be the same player next time.
 * If the server refuses, it rejects with an error whose `cause` is the `ApiError`.
 */
export async function register(address: string, name: string): Promise<Identity> {
  const { player, token, error, status } = await callPlayers(address, { method: 'POST', name });
  if (player && token) return { player, token };
  throw new Error(error?.message ?? `No Turnhall answers at ${address} (${status}).`, { cause: error });
}
