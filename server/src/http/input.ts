import { refuse } from '@turnhall/shared/protocol/errors';
import type { Player } from '@turnhall/shared/protocol/state';
import type { Request } from 'express';
import { z } from 'zod';
import type { Players } from '../players/players.ts';
import { CURSOR } from '../storage/tables/rooms.ts';
import { HttpFailure } from './failures.ts';

/** The player whose token a request carries. Without one, the request fails. */
export async function bearerOf(request: Request, players: Players): Promise<Player> {
  const token = /^Bearer +(\S+)$/i.exec(request.get('authorization') ?? '')?.[1];
  const player = await players.identify(token);
  if (!player) throw new HttpFailure(refuse(token === undefined ? 'no-token' : 'bad-token'));
  return player;
}

/** The query of any route that answers with a page of rooms. */
export const pageSchema = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(50),
  cursor: z.string().regex(CURSOR, 'must be the "next" of an earlier page').optional(),
});
