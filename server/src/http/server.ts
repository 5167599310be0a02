import { createServer, type RequestListener, type Server } from 'node:http';
import { claimedAddress, clientAddress, peerAddress } from '../limits/client-address.ts';
import { FairQueue, FULL_TURN } from '../limits/fair-queue.ts';
import { overLimit } from '../limits/refusals.ts';
import type { Services } from '../requests/services.ts';

const UPLOAD_TIMEOUT_MS = 120_000;
/** Longer than a long poll is held. */
const IDLE_CONNECTION_MS = 60_000;

/** Serves `app`, so that no address has more than its share of the event loop. */
export function inTurns({ settings, context }: Services, app: RequestListener): RequestListener {
  const queue = new FairQueue();
  let hasWarned = false;

  return async (request, response) => {
    if (!hasWarned && claimedAddress(request, settings.trustProxy)) {
      hasWarned = true;
      context.logger.warn(
        'A request came with X-Forwarded-For, but TRUST_PROXY is 0. If a proxy stands in front of this server, set TRUST_PROXY=1, or all its visitors share the limits of one address.',
      );
    }
    if (settings.rateLimits === 'off') return app(request, response);
    const address = clientAddress(request, settings.trustProxy);
    if (queue.waitingOf(address) >= settings.rateAddressRequests) {
      // Not through the app, which would cost as much as serving it.
      const { error } = overLimit(settings, 'rateAddressRequests', 1000);
      response.writeHead(429, { 'Content-Type': 'application/json', 'Retry-After': 1, Connection: 'close' });
      return response.end(JSON.stringify({ error }));
    }
    await queue.enter(address, request.url?.includes('/api/') ? FULL_TURN : FULL_TURN / 4);
    if (!request.socket.destroyed) app(request, response);
  };
}

/** A server of Turnhall's own, on which no address has more than its share of the connections. */
export function createHttpServer({ settings, limiter }: Services, app: RequestListener): Server {
  const http = createServer({ requestTimeout: UPLOAD_TIMEOUT_MS }, app);
  // Behind a proxy every connection is the proxy's, which has limits of its own.
  http.on('connection', (socket) => {
    if (settings.trustProxy > 0) return;
    const release = limiter.holdConnection(peerAddress(socket));
    if (release) socket.once('close', release);
    else socket.destroy();
  });
  return http.setTimeout(IDLE_CONNECTION_MS);
}
