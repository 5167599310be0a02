import { refuse } from '@turnhall/shared/protocol/errors';
import { playerSchema } from '@turnhall/shared/protocol/schemas';
import type { Player } from '@turnhall/shared/protocol/state';
import { json, type Request, Router } from 'express';
import { z } from 'zod';
import type { Players } from '../players.ts';
import { check, HttpFailure } from './http-failure.ts';
import { pageSchema } from './room-routes.ts';
import { MESSAGE_BYTES } from './screen.ts';
import type { Parts } from './sockets.ts';

const myRoomsSchema = pageSchema.extend({ status: z.enum(['unfinished', 'ended']).default('unfinished') });

export async function bearerOf(request: Request, players: Players): Promise<Player> {
  const token = /^Bearer +(\S+)$/i.exec(request.get('authorization') ?? '')?.[1];
  const player = await players.identify(token);
  if (!player) throw new HttpFailure(refuse(token === undefined ? 'no-token' : 'bad-token'));
  return player;
}

export function playerRoutes({ players, context: { store, clock } }: Parts): Router {
  // Any content type, because `curl -d` calls its JSON a form.
  const body = json({ limit: MESSAGE_BYTES, type: () => true, strict: false });
  return Router()
    .post('/', body, async (request, response) => {
      const { name } = check(playerSchema, request.body);
      response.status(201).json(await players.register(name, clock.now()));
    })
    .get('/me', async (request, response) => {
      response.json({ player: await bearerOf(request, players) });
    })
    .patch('/me', body, async (request, response) => {
      const { id } = await bearerOf(request, players);
      const { name } = check(playerSchema, request.body);
      await store.players.rename(id, name);
      response.json({ player: { id, name } });
    })
    .get('/me/rooms', async (request, response) => {
      const { id } = await bearerOf(request, players);
      const { status, ...page } = check(myRoomsSchema, request.query);
      response.json(await store.listing.ofPlayer(id, status === 'ended', page));
    });
}
