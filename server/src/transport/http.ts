import express, { type Express, type RequestHandler } from 'express';
import { UNAVAILABLE } from '../faults.ts';
import { clientAddress } from '../limits/client-address.ts';
import { VERSION } from '../version.ts';
import { addressesOf } from './addresses.ts';
import { crossOriginHeaders, securityHeaders } from './headers.ts';
import { answerFailures, HttpFailure, NO_ROUTE, throwIfRefused } from './http-failure.ts';
import { importRoutes } from './import-routes.ts';
import { livelyRoute } from './lively-route.ts';
import { pageRoutes } from './page-routes.ts';
import type { Parts } from './parts.ts';
import { playerRoutes } from './player-routes.ts';
import { roomRoutes } from './room-routes.ts';

const notFound: RequestHandler = () => {
  throw new HttpFailure(NO_ROUTE);
};

export function makeApp(parts: Parts, pageDir: string, isReady: () => boolean): Express {
  const { settings, context } = parts;
  return express()
    .use(securityHeaders(settings))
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
      throwIfRefused(parts.limiter.tick('rateAddressRequests', clientAddress(request, settings.trustProxy)));
      next();
    })
    .get('/metrics', async (_, response) => {
      const { registry } = context.metrics;
      response.type(registry.contentType).send(await registry.metrics());
    })
    .get('/api/server', ({ socket }, response) => {
      // The LAN address is for the host's own browser, to put in an invitation; strangers are not told it.
      const own = !settings.trustProxy && /^(::1$|(::ffff:)?127\.)/.test(socket.remoteAddress ?? '');
      const lanUrl = own ? addressesOf(settings.host, socket.localPort ?? settings.port).lanUrl : undefined;
      const { publicUrl, maxChatLength } = settings;
      response.json({ version: VERSION, publicUrl, lanUrl, maxChatLength });
    })
    .get('/api/lively', livelyRoute(context))
    .use('/api/players', playerRoutes(parts))
    .use('/api/rooms', roomRoutes(parts))
    .use('/api/imports', importRoutes(parts))
    .use('/api', notFound)
    .use(pageRoutes(parts, pageDir))
    .use(notFound)
    .use(answerFailures(context.log));
}
