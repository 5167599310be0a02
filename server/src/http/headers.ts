import type { IncomingMessage } from 'node:http';
import cors from 'cors';
import type { RequestHandler } from 'express';
import helmet from 'helmet';
import { isSecure, listedOrigins } from '../requests/origin.ts';
import type { Settings } from '../system/settings.ts';

/** Older Safari does not count a page's own WebSocket as `'self'`. */
function ownSockets({ headers: { host = '' } }: IncomingMessage): string {
  return /^[\w.-]+(:\d+)?$/.test(host) ? `ws://${host} wss://${host}` : '';
}

function helmetFor(overHttps: boolean, { frameAncestors }: Settings): RequestHandler {
  const self = "'self'";
  const none = "'none'";
  return helmet({
    contentSecurityPolicy: {
      // The defaults would upgrade every request to HTTPS, which a LAN address does not have.
      useDefaults: false,
      directives: {
        defaultSrc: none,
        scriptSrc: self,
        styleSrc: self,
        imgSrc: [self, 'data:'],
        connectSrc: [self, ownSockets],
        fontSrc: self,
        manifestSrc: self,
        workerSrc: self,
        baseUri: none,
        formAction: self,
        frameAncestors: frameAncestors.length > 0 ? frameAncestors : none,
      },
    },
    xFrameOptions: frameAncestors.length === 0 && { action: 'deny' },
    // Over plain HTTP, browsers ignore these three and complain of two.
    strictTransportSecurity: overHttps && { includeSubDomains: false },
    crossOriginOpenerPolicy: overHttps,
    originAgentCluster: overHttps,
  });
}

export function securityHeaders(settings: Settings): RequestHandler {
  const [plain, secure] = [helmetFor(false, settings), helmetFor(true, settings)];
  return (request, response, next) => (isSecure(request, settings) ? secure : plain)(request, response, next);
}

/** Lets the pages of `ALLOWED_ORIGINS` call the API. They get no credentials, so the cookie is not theirs to use. */
export function crossOriginHeaders(settings: Settings): RequestHandler {
  const origins = listedOrigins(settings);
  return cors({
    origin: origins.includes('*') || origins,
    methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposedHeaders: ['Retry-After', 'Content-Disposition', 'WWW-Authenticate'],
  });
}
