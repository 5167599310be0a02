import { existsSync, readdirSync } from 'node:fs';
import { extname } from 'node:path';
import express, { Router } from 'express';

const SUFFIXES = { br: '.br', gzip: '.gz' };

/** The page's scripts and styles. Their names change with their content, and the build has compressed them. */
export function assetRoutes(folder: string): Router {
  const files = new Set(existsSync(folder) ? readdirSync(folder) : []);
  return Router()
    .get('/:name', (request, response, next) => {
      const { name } = request.params;
      const offer = Object.entries(SUFFIXES).find(
        ([encoding, suffix]) => files.has(name + suffix) && request.acceptsEncodings(encoding),
      );
      response.vary('Accept-Encoding');
      if (offer) {
        response.type(extname(name)).set('Content-Encoding', offer[0]);
        request.url = `/${name}${offer[1]}`;
      }
      next();
    })
    .use(express.static(folder, { immutable: true, maxAge: '1y', fallthrough: false, acceptRanges: false }));
}
