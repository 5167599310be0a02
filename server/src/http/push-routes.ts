import { Router } from 'express';
import { z } from 'zod';
import { vapidKeysOf } from '../push/push-request.ts';
import { contactFor, endpointSchema, subscribe, subscriptionSchema } from '../push/subscriptions.ts';
import { ownUrl } from '../requests/origin.ts';
import type { Services } from '../requests/services.ts';
import { check, throwIfRefused } from './failures.ts';
import { bearerOf, jsonBody, languageOf } from './input.ts';

const endingSchema = z.object({ endpoint: endpointSchema.optional() }).default({});

export function pushRoutes({ players, limiter, settings, context }: Services): Router {
  const { store, clock } = context;
  const body = jsonBody(settings);
  return Router()
    .get('/push', async (_, response) => {
      response.json({ publicKey: (await vapidKeysOf(store)).publicKey });
    })
    .put('/players/me/push', body, async (request, response) => {
      const { id: player, device } = await bearerOf(request, players);
      const { endpoint, keys, ...wish } = check(subscriptionSchema, request.body);
      throwIfRefused(await limiter.spend('ratePlayerSubscriptions', player));
      const language = languageOf(request, wish.language);
      const contact = contactFor(ownUrl(request, settings));
      throwIfRefused(
        await subscribe(context, {
          endpoint,
          ...keys,
          player,
          device,
          language,
          contact,
          saved_at: clock.now(),
        }),
      );
      response.status(204).end();
    })
    .delete('/players/me/push', body, async (request, response) => {
      const { id, device } = await bearerOf(request, players);
      const { endpoint } = check(endingSchema, request.body);
      const all = await store.subscriptions.ofPlayer(id);
      await store.subscriptions.remove(
        all.filter((each) => (endpoint === undefined ? each.device === device : each.endpoint === endpoint)),
      );
      response.status(204).end();
    });
}
