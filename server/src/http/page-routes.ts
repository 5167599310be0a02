import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { PageFacts } from '@turnhall/shared/protocol/game-listing';
import express, { type ErrorRequestHandler, type RequestHandler, type Response, Router } from 'express';
import expressStaticGzip from 'express-static-gzip';
import type { OutsideGame } from '../games/load.ts';
import type { Services } from '../requests/services.ts';
import { escapeHtml, invitationRoute } from './invitation-route.ts';

/** Outside games' code, styles and pictures. They may change at a restart, so a browser asks again each time. */
function gameFiles(outside: readonly OutsideGame[]): RequestHandler<{ game: string; file: string }> {
  const all = outside.flatMap(({ id, files }) =>
    [...files].map(
      ([name, bytes]) => [`${id}/${name}`, { bytes: Buffer.from(bytes), zipped: gzipSync(bytes) }] as const,
    ),
  );
  const byPath = new Map(all);
  return (request, response, next) => {
    const found = byPath.get(`${request.params.game}/${request.params.file}`);
    if (!found) return next();
    response.type(request.params.file).set('Cache-Control', 'no-cache').vary('Accept-Encoding');
    if (request.acceptsEncodings('gzip')) response.set('Content-Encoding', 'gzip').send(found.zipped);
    else response.send(found.bytes);
  };
}

export function pageRoutes(services: Services, pageDir: string): Router {
  const {
    settings: { basePath },
    context: { outside },
  } = services;
  const facts: PageFacts = { basePath, games: outside.map(({ listing }) => listing) };
  /** The build names the page's files relative to it, and it is served at many depths. */
  const readPage = async () =>
    (await readFile(join(pageDir, 'index.html'), 'utf8'))
      .replaceAll('="./', `="${basePath}/`)
      .replace(
        '<!-- facts -->',
        () => `<meta name="turnhall" content="${escapeHtml(JSON.stringify(facts))}" />`,
      );
  const sendPage = async (response: Response) =>
    void response.set('Cache-Control', 'no-cache').send(await readPage());
  // Their names change with their content, and the build has compressed them.
  const assets = expressStaticGzip(`${pageDir}/assets`, {
    index: false,
    enableBrotli: true,
    orderPreference: ['br'],
    serveStatic: { immutable: true, maxAge: '1y', fallthrough: false, acceptRanges: false },
  });
  /** The page has a helpful screen for a wrong address; a program gets the usual error. */
  const lostPage: RequestHandler = (request, response, next) => {
    return request.get('accept')?.includes('text/html') ? sendPage(response.status(404)) : next();
  };
  /** Express cannot decode an address with a stray `%`. */
  const undecodable: ErrorRequestHandler = (error, request, response, next) =>
    error instanceof URIError ? lostPage(request, response, next) : next(error);
  return Router()
    .use('/assets', assets)
    .get('/index.html', (_, response) => response.redirect(301, `${basePath}/`))
    .use(express.static(pageDir, { index: false }))
    .get('/games/:game/:file', gameFiles(outside))
    .get('/r/:room', invitationRoute(services, readPage))
    .get(
      [
        '/',
        '/watch',
        '/history',
        '/import',
        '/analysis',
        '/carry',
        '/recover',
        '/new-club',
        '/new-tournament',
      ],
      (_, response) => sendPage(response),
    )
    .get(
      ['/c/:club', '/c/:club/wall', '/c/:club/members', '/c/:club/members/:member', '/t/:tournament'],
      (_, response) =>
        // A club's code is all that guards it.
        sendPage(response.set('X-Robots-Tag', 'noindex')),
    )
    .get('/{*anything}', lostPage)
    .use(undecodable);
}
