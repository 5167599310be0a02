import express, { Router } from 'express';
import { assetRoutes } from './assets.ts';
import type { Parts } from './parts.ts';
import { invitationRoute } from './preview/invitation-route.ts';

export function pageRoutes(parts: Parts, pageDir: string): Router {
  // Without a root, Express refuses a file that is installed under a dot-folder.
  const index = { root: pageDir, headers: { 'Cache-Control': 'no-cache' } };
  return Router()
    .use('/assets', assetRoutes(`${pageDir}/assets`))
    .use(express.static(pageDir, { index: false }))
    .get('/r/:room', invitationRoute(parts, pageDir))
    .get(['/', '/watch', '/history', '/import', '/carry'], (_, response) =>
      response.sendFile('index.html', index),
    )
    .get('/{*anything}', (request, response, next) => {
      // The page has a helpful screen for a wrong address; a program gets the usual error.
      if (request.get('accept')?.includes('text/html')) response.status(404).sendFile('index.html', index);
      else next();
    });
}
