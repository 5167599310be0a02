import { refuse } from '@turnhall/shared/protocol/errors';
import type { Player } from '@turnhall/shared/protocol/state';
import type { Request } from 'express';
import type { Players } from '../players.ts';
import { HttpFailure } from './http-failure.ts';

/** The player whose token a request carries. Without one, the request fails. */
export async function bearerOf(request: Request, players: Players): Promise<Player> {
  const token = /^Bearer +(\S+)$/i.exec(request.get('authorization') ?? '')?.[1];
  const player = await players.identify(token);
  if (!player) throw new HttpFailure(refuse(token === undefined ? 'no-token' : 'bad-token'));
  return player;
}
