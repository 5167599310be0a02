import type { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { createBrotliDecompress, createGunzip, createInflate } from 'node:zlib';
import { type Failure, fail, isFailure } from '@turnhall/shared/protocol/errors';
import { parseRoomCode } from '@turnhall/shared/protocol/room-code';
import { type Request, type Response, Router } from 'express';
import { clientAddress } from '../limits/client-address.ts';
import type { Services } from '../requests/services.ts';
import { Importer, type ImportJob } from '../rooms/files/import.ts';
import { failureFor } from '../system/errors.ts';
import { binaryKindOf } from '../system/file-text.ts';
import { HttpFailure, orThrow, throwIfRefused } from './failures.ts';
import { bearerOf } from './input.ts';

/** How much may be uploading at once, counted in files of the greatest size. One address cannot take it all. */
const UPLOAD_ROOM = { server: 4, address: 3 };
const LINES = 'application/x-ndjson';

const INFLATERS = new Map([
  ['gzip', createGunzip],
  ['deflate', createInflate],
  ['br', createBrotliDecompress],
]);

const BUSY: Failure = {
  ok: false,
  error: {
    code: 'rate-limited',
    message: 'Too many uploads are under way at once.',
    reason: 'imports-busy',
    retryAfterMs: 5000,
  },
};

function bodyOf(request: Request): Readable {
  const encoding = request.get('content-encoding')?.toLowerCase() ?? 'identity';
  if (encoding === 'identity') return request;
  const inflater = INFLATERS.get(encoding)?.();
  if (!inflater) throw new HttpFailure(fail('bad-request', 'Content-Encoding must be gzip, deflate or br.'));
  finished(request).catch((error) => inflater.destroy(error));
  return request.pipe(inflater);
}

/**
 * Express's own reader tells nothing until it has the whole body. This one lets `take` count, and refuse, each part
 * as it comes, so that an upload holds only the room that it really uses.
 */
async function readBody(request: Request, take: (bytes: number) => void): Promise<Uint8Array<ArrayBuffer>> {
  const body = bodyOf(request);
  const chunks: Buffer[] = [];
  try {
    for await (const chunk of body.iterator({ destroyOnReturn: body !== request })) {
      take(chunk.length);
      chunks.push(chunk);
    }
  } catch (error) {
    // A client that is still sending would not read the answer.
    request.unpipe().resume();
    throw error instanceof HttpFailure
      ? error
      : new HttpFailure(fail('bad-request', 'The upload is cut short, or wrongly compressed.'));
  }
  // Not `Buffer.concat`, whose small results share their memory, and so cannot be handed to a thread.
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export function importRoutes({ players, rooms, context, limiter, settings }: Services): Router {
  const mostBytes = settings.maxImportMb * 1024 * 1024;
  const tooLarge = fail('too-large', `The body may be at most ${mostBytes} bytes.`);
  const importer = new Importer(context, rooms, limiter);
  const underWay = new Set<{ address: string; bytes: number }>();

  function unlessRoomFor(upload: { address: string; bytes: number }): Failure | undefined {
    if (upload.bytes > mostBytes) return tooLarge;
    const held = { server: 0, address: 0 };
    for (const { address, bytes } of underWay) {
      held.server += bytes;
      if (address === upload.address) held.address += bytes;
    }
    const fits =
      held.server <= UPLOAD_ROOM.server * mostBytes && held.address <= UPLOAD_ROOM.address * mostBytes;
    return fits ? undefined : BUSY;
  }

  async function run(
    request: Request,
    response: Response,
    job: Omit<ImportJob, 'onProgress'>,
  ): Promise<void> {
    const kind = binaryKindOf(Buffer.from(job.bytes.buffer));
    if (kind)
      throw new HttpFailure(
        fail('bad-request', `This file is ${kind}; send the plain PGN text.`, 'not-text'),
      );
    const streams = request.get('accept') === LINES;
    const onProgress = (done: number, total: number) => {
      if (streams && !response.headersSent) response.status(200).type(LINES).set('X-Accel-Buffering', 'no');
      if (streams && !response.destroyed) response.write(`${JSON.stringify({ done, total })}\n`);
    };
    const result = await importer
      .import({ ...job, onProgress })
      .catch((error) => (response.headersSent ? failureFor(error, context.logger) : Promise.reject(error)));
    if (response.headersSent) {
      response.end(`${JSON.stringify(isFailure(result) ? { error: result.error } : result)}\n`);
      return;
    }
    const { games } = orThrow(result);
    const empty =
      games.length === 0 ? { error: fail('bad-request', 'The file holds no game.', 'no-games').error } : {};
    response.status(games.some((game) => 'room' in game) ? 201 : 422).json({ games, ...empty });
  }

  const router = Router().delete('/:room', async (request, response) => {
    const { id } = await bearerOf(request, players);
    throwIfRefused(await importer.remove(parseRoomCode(request.params.room), id));
    response.status(204).end();
  });

  return router.post('/', async (request, response) => {
    // First, so that a stranger's ten megabytes are never held in memory.
    const { id: host } = await bearerOf(request, players);
    const address = clientAddress(request, settings.trustProxy);
    throwIfRefused(
      (await limiter.spend('ratePlayerImports', host)) ??
        (await limiter.spend('rateAddressImports', address)),
    );
    if (Number(request.get('content-length')) > mostBytes) throw new HttpFailure(tooLarge);
    const upload = { address, bytes: 0 };
    underWay.add(upload);
    try {
      const bytes = await readBody(request, (count) => {
        upload.bytes += count;
        throwIfRefused(unlessRoomFor(upload));
      });
      // The import may be silent for longer than an idle connection is kept.
      request.setTimeout(0);
      const [, charset] = /;\s*charset="?([^\s";]*)/i.exec(request.get('content-type') ?? '') ?? [];
      await run(request, response, { bytes, charset, host, address });
    } finally {
      underWay.delete(upload);
    }
  });
}
