import { type Failure, fail, isFailure } from '@turnhall/shared/protocol/errors';
import { type Request, type Response, Router, raw } from 'express';
import { failureFor } from '../faults.ts';
import { binaryKindOf, decodeText } from '../files/decode-text.ts';
import { clientAddress } from '../limits/client-address.ts';
import { importGames } from '../rooms/importing.ts';
import { bearerOf } from './bearer.ts';
import { HttpFailure, orThrow, throwIfRefused } from './http-failure.ts';
import type { Parts } from './parts.ts';

const FULL_UPLOADS_AT_ONCE = 4;
const LINES = 'application/x-ndjson';

const BUSY: Failure = {
  ok: false,
  error: {
    code: 'rate-limited',
    message: 'Too many uploads are under way at once.',
    reason: 'imports-busy',
    retryAfterMs: 5000,
  },
};

function textOf({ body }: Request): string {
  const bytes = Buffer.isBuffer(body) ? body : Buffer.alloc(0);
  const kind = binaryKindOf(bytes);
  if (kind)
    throw new HttpFailure(fail('bad-request', `This file is ${kind}; send the plain PGN text.`, 'not-text'));
  return decodeText(bytes, '[Event ');
}

export function importRoutes({ players, context, limiter, settings }: Parts): Router {
  const mostBytes = settings.maxImportMb * 1024 * 1024;
  const addressOf = (request: Request) => clientAddress(request, settings.trustProxy);
  let heldBytes = 0;
  const readBody = raw({ limit: mostBytes, type: () => true });

  async function run(request: Request, response: Response, host: string): Promise<void> {
    const streams = request.get('accept') === LINES;
    const onProgress = (done: number, total: number) => {
      if (streams && !response.headersSent) response.status(200).type(LINES).set('X-Accel-Buffering', 'no');
      if (streams) response.write(`${JSON.stringify({ done, total })}\n`);
      return !response.destroyed;
    };
    const importing = importGames(context, {
      text: textOf(request),
      host,
      allow: (games) => limiter.spend('rateAddressImportedGames', addressOf(request), games),
      onProgress,
    });
    const result = await importing.catch((error) =>
      response.headersSent ? failureFor(error, context.log) : Promise.reject(error),
    );
    if (response.headersSent) {
      response.end(`${JSON.stringify(isFailure(result) ? { error: result.error } : result)}\n`);
      return;
    }
    const { games } = orThrow(result);
    const empty =
      games.length === 0 ? { error: fail('bad-request', 'The file holds no game.', 'no-games').error } : {};
    response.status(games.some((game) => 'room' in game) ? 201 : 422).json({ games, ...empty });
  }

  return Router().post('/', async (request, response) => {
    // First, so that a stranger's ten megabytes are never held in memory.
    const { id } = await bearerOf(request, players);
    throwIfRefused(
      (await limiter.spend('ratePlayerImports', id)) ??
        (await limiter.spend('rateAddressImports', addressOf(request))),
    );
    // A body that is compressed, or of no stated length, may turn out to be of any size.
    const bytes = Math.min(
      mostBytes,
      (!request.get('content-encoding') && Number(request.get('content-length'))) || mostBytes,
    );
    if (heldBytes + bytes > FULL_UPLOADS_AT_ONCE * mostBytes) throw new HttpFailure(BUSY);
    heldBytes += bytes;
    try {
      await new Promise<void>((resolve, reject) =>
        readBody(request, response, (error) => (error ? reject(error) : resolve())),
      );
      await run(request, response, id);
    } finally {
      heldBytes -= bytes;
    }
  });
}
