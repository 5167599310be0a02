import { fail, isFailure } from '@turnhall/shared/protocol/errors';
import { type Request, type Response, Router, raw } from 'express';
import { binaryKindOf, decodeText } from '../files/decode-text.ts';
import { importGames } from '../rooms/importing.ts';
import { HttpFailure, orThrow } from './http-failure.ts';
import { bearerOf } from './player-routes.ts';
import { type Parts, UNAVAILABLE } from './sockets.ts';

const UPLOAD_BYTES = 10 * 1024 * 1024;
const MOST_GAMES = 5000;
const LINES = 'application/x-ndjson';

function textOf({ body }: Request): string {
  const bytes = Buffer.isBuffer(body) ? body : Buffer.alloc(0);
  const kind = binaryKindOf(bytes);
  if (kind)
    throw new HttpFailure(fail('bad-request', `This file is ${kind}; send the plain PGN text.`, 'not-text'));
  return decodeText(bytes, '[Event ');
}

export function importRoutes({ players, context }: Parts): Router {
  const readBody = raw({ limit: UPLOAD_BYTES, type: () => true });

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
      mostGames: MOST_GAMES,
      onProgress,
    });
    const result = await importing.catch((error) =>
      response.headersSent ? UNAVAILABLE : Promise.reject(error),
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
    await new Promise<void>((resolve, reject) =>
      readBody(request, response, (error) => (error ? reject(error) : resolve())),
    );
    await run(request, response, id);
  });
}
