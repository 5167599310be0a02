import express, { type Express, type RequestHandler, Router } from 'express';
import { clientAddress } from '../limits/client-address.ts';
import type { Services } from '../requests/services.ts';
import { addressesOf } from '../system/addresses.ts';
import { UNAVAILABLE } from '../system/errors.ts';
import { VERSION } from '../system/installation.ts';
import { clubRoutes } from './club-routes.ts';
import { answerFailures, HttpFailure, NO_ROUTE, throwIfRefused } from './failures.ts';
import { crossOriginHeaders, securityHeaders } from './headers.ts';
import { importRoutes } from './import-routes.ts';
import { languageOf } from './input.ts';
import { pageRoutes } from './page-routes.ts';
import { playerRoutes } from './player-routes.ts';
import { pushRoutes } from './push-routes.ts';
import { livelyRoute, roomRoutes } from './room-routes.ts';
import { tournamentRoutes } from './tournament-routes.ts';

const notFound: RequestHandler = () => {
  throw new HttpFailure(NO_ROUTE);
};

/** It takes requests by their whole path, and leaves none unanswered. */
export function makeApp(services: Services, pageDir: string, isReady: () => boolean): Express {
  const { settings, context } = services;
  const routes = Router()
    .get('/healthz', (_, response) => {
      response.json({ ok: true });
    })
    .get('/readyz', (_, response) => {
      if (!isReady()) throw new HttpFailure(UNAVAILABLE);
      response.json({ ok: true });
    })
    .use('/api', crossOriginHeaders(settings))
    .use(['/api', '/metrics'], (request, response, next) => {
      response.set('Cache-Control', 'no-store');
      throwIfRefused(
        services.limiter.tick('rateAddressRequests', clientAddress(request, settings.trustProxy)),
      );
      next();
    })
    .get('/metrics', async (_, response) => {
      const { registry } = services.metrics;
      response.type(registry.contentType).send(await registry.metrics());
    })
    .get('/api/server', ({ socket }, response) => {
      // The LAN address is for the host's own browser, to put in an invitation; strangers are not told it.
      const own = !settings.trustProxy && /^(::1$|(::ffff:)?127\.)/.test(socket.remoteAddress ?? '');
      const lanUrl = own ? addressesOf(settings.host, socket.localPort ?? settings.port).lanUrl : undefined;
      const { publicUrl, maxChatLength } = settings;
      response.json({ version: VERSION, publicUrl, lanUrl, maxChatLength });
    })
    .get('/api/games', (request, response) => {
      const language = languageOf(request, String(request.query.lang));
      const latest = new Map(context.games.map((game) => [game.id, game]));
      const games = [...latest.values()].map((game) => ({
        id: game.id,
        version: game.version,
        title: game.text(language).title,
      }));
      response.vary('Accept-Language').json({ games });
    })
    .get('/api/lively', livelyRoute(context))
    .use('/api/players', playerRoutes(services))
    .use('/api', pushRoutes(services))
    .use('/api/rooms', roomRoutes(services))
    .use('/api/clubs', clubRoutes(services))
    .use('/api/tournaments', tournamentRoutes(services))
    .use('/api/imports', importRoutes(services))
    .use('/api', notFound)
    .use(pageRoutes(services, pageDir));
  return express()
    .use(securityHeaders(settings))
    .use(settings.basePath || '/', routes)
    .use(notFound)
    .use(answerFailures(context.logger));
}
