import { chooseLanguage, type Language } from '@turnhall/shared/languages/language';
import { refuse } from '@turnhall/shared/protocol/refusals';
import { json, type Request, type RequestHandler } from 'express';
import { z } from 'zod';
import type { Bearer, Players } from '../players/players.ts';
import { CURSOR } from '../storage/tables/rooms.ts';
import type { Settings } from '../system/settings.ts';
import { HttpFailure } from './failures.ts';

/** The player whose token a request carries. Without one, the request fails. */
export async function bearerOf(request: Request, players: Players): Promise<Bearer> {
  const token = /^Bearer +(\S+)$/i.exec(request.get('authorization') ?? '')?.[1];
  const player = await players.identify(token);
  if (!player) throw new HttpFailure(refuse(token === undefined ? 'no-token' : 'bad-token'));
  return player;
}

/** The language that a request asks for by name, or else the best of its `Accept-Language`. */
export function languageOf(request: Request, named: string | undefined): Language {
  return chooseLanguage([named, ...request.acceptsLanguages()]);
}

/** It reads any content type, because `curl -d` calls its JSON a form. */
export function jsonBody({ maxMessageKb }: Settings): RequestHandler {
  return json({ limit: 1024 * maxMessageKb, type: () => true, strict: false });
}

/** The query of any route that answers with a page of rooms. */
export const pageSchema = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(50),
  cursor: z.string().regex(CURSOR, 'must be the "next" of an earlier page').optional(),
});
