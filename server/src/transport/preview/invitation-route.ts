import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findGame } from '@turnhall/shared/contract/game';
import { isFailure } from '@turnhall/shared/protocol/errors';
import { parseRoomCode } from '@turnhall/shared/protocol/room-code';
import { chooseLanguage } from '@turnhall/shared/words/language';
import type { Request, RequestHandler } from 'express';
import { logFault } from '../../faults.ts';
import { nameOf } from '../../rooms/facts.ts';
import { knock, visitorOf } from '../doorman.ts';
import { ownUrl } from '../origin.ts';
import type { Parts } from '../parts.ts';
import { describeRoom, type Preview, withPreview } from './preview.ts';

async function previewOf(parts: Parts, request: Request): Promise<Preview | undefined> {
  const { context, limiter, settings } = parts;
  const { address, claimed } = visitorOf(request, settings);
  if (limiter.tick('rateAddressRequests', address)) return undefined;
  // Counted apart, or a wrong link would be one guess for the page and another for its join.
  const guesser = { address: `preview ${address}`, claimed };
  const found = await knock(parts, guesser, parseRoomCode(String(request.params.room)), (room) =>
    room.state(undefined),
  );
  if (isFailure(found)) return undefined;
  const { state } = found;
  const game = findGame(context.games, state.game);
  if (!game || (state.status === 'ended' && !state.view)) return undefined;
  const language = chooseLanguage([String(request.query.lang), ...request.acceptsLanguages()]);
  return {
    ...describeRoom(game, state, await nameOf(context, state.host), language),
    image: `${ownUrl(request, settings)}/previews/${game.id}.jpg`,
  };
}

/** The page, with the room's preview if there is one. Whatever is wrong with the room, the page says it better. */
export function invitationRoute(parts: Parts, pageDir: string): RequestHandler {
  return async (request, response) => {
    const page = await readFile(join(pageDir, 'index.html'), 'utf8');
    const preview = await previewOf(parts, request).catch((error) => logFault(error, parts.context.log));
    response
      .set('Cache-Control', 'no-cache')
      .vary('Accept-Language')
      .send(preview ? withPreview(page, preview) : page);
  };
}
