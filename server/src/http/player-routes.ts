import { refuse } from '@turnhall/shared/protocol/errors';
import { playerSchema } from '@turnhall/shared/protocol/schemas';
import { json, type Request, Router } from 'express';
import { z } from 'zod';
import { clientAddress } from '../limits/client-address.ts';
import { unlessShort } from '../limits/refusals.ts';
import type { Services } from '../requests/services.ts';
import { check, HttpFailure, throwIfRefused } from './failures.ts';
import { bearerOf, pageSchema } from './input.ts';

const myRoomsSchema = pageSchema.extend({ status: z.enum(['unfinished', 'ended']).default('unfinished') });
const transferSchema = z.object({ code: z.string().trim().max(200) });

export function playerRoutes({ players, limiter, settings, context: { store } }: Services): Router {
  // Any content type, because `curl -d` calls its JSON a form.
  const body = json({ limit: 1024 * settings.maxMessageKb, type: () => true, strict: false });
  const spendNewPlayer = async (request: Request) =>
    throwIfRefused(await limiter.spend('rateAddressPlayers', clientAddress(request, settings.trustProxy)));

  function nameIn(request: Request): string {
    const { name } = check(playerSchema, request.body);
    throwIfRefused(unlessShort('name', name, settings.maxNameLength));
    return name;
  }

  return Router()
    .post('/', body, async (request, response) => {
      const name = nameIn(request);
      await spendNewPlayer(request);
      response.status(201).json(await players.register(name));
    })
    .post('/transfers', body, async (request, response) => {
      const identity = await players.redeemTransfer(check(transferSchema, request.body).code);
      if (!identity) throw new HttpFailure(refuse('bad-transfer'));
      response.status(201).json(identity);
    })
    .get('/me', async (request, response) => {
      response.json({ player: await bearerOf(request, players) });
    })
    .patch('/me', body, async (request, response) => {
      const { id } = await bearerOf(request, players);
      const name = nameIn(request);
      // A name is shown to others as a chat line is, and each change is a write.
      throwIfRefused(await limiter.spend('ratePlayerChat', id));
      await store.players.rename(id, name);
      response.json({ player: { id, name } });
    })
    .delete('/me', async (request, response) => {
      await players.remove((await bearerOf(request, players)).id);
      response.status(204).end();
    })
    .post('/me/transfer', async (request, response) => {
      const { id } = await bearerOf(request, players);
      await spendNewPlayer(request);
      response.status(201).json(await players.offerTransfer(id));
    })
    .get('/me/rooms', async (request, response) => {
      const { id } = await bearerOf(request, players);
      const { status, ...page } = check(myRoomsSchema, request.query);
      response.json(await store.rooms.ofPlayer(id, status === 'ended', page));
    });
}
