import express, { type ErrorRequestHandler, type RequestHandler, Router } from 'express';
import expressStaticGzip from 'express-static-gzip';
import type { Services } from '../requests/services.ts';
import { invitationRoute } from './invitation-route.ts';

export function pageRoutes(services: Services, pageDir: string): Router {
  // Without a root, Express refuses a file that is installed under a dot-folder.
  const index = { root: pageDir, headers: { 'Cache-Control': 'no-cache' } };
  // Their names change with their content, and the build has compressed them.
  const assets = expressStaticGzip(`${pageDir}/assets`, {
    index: false,
    enableBrotli: true,
    orderPreference: ['br'],
    serveStatic: { immutable: true, maxAge: '1y', fallthrough: false, acceptRanges: false },
  });
  /** The page has a helpful screen for a wrong address; a program gets the usual error. */
  const lostPage: RequestHandler = (request, response, next) => {
    if (request.get('accept')?.includes('text/html')) response.status(404).sendFile('index.html', index);
    else next();
  };
  /** Express cannot decode an address with a stray `%`. */
  const undecodable: ErrorRequestHandler = (error, request, response, next) =>
    error instanceof URIError ? lostPage(request, response, next) : next(error);
  return Router()
    .use('/assets', assets)
    .use(express.static(pageDir, { index: false }))
    .get('/r/:room', invitationRoute(services, pageDir))
    .get(
      ['/', '/watch', '/history', '/import', '/carry', '/recover', '/new-club', '/new-tournament'],
      (_, response) => response.sendFile('index.html', index),
    )
    .get(
      ['/c/:club', '/c/:club/wall', '/c/:club/members', '/c/:club/members/:member', '/t/:tournament'],
      (_, response) =>
        // A club's code is all that guards it.
        response.set('X-Robots-Tag', 'noindex').sendFile('index.html', index),
    )
    .get('/{*anything}', lostPage)
    .use(undecodable);
}
