import { findGame, type Game, teamsOf } from '@turnhall/shared/contract/game';
import type { Language } from '@turnhall/shared/languages/language';
import { makeTranslator } from '@turnhall/shared/languages/translator';
import { isFailure } from '@turnhall/shared/protocol/errors';
import { parseRoomCode } from '@turnhall/shared/protocol/room-code';
import { peopleOf } from '@turnhall/shared/protocol/seating';
import type { RoomState } from '@turnhall/shared/protocol/state';
import type { Request, RequestHandler } from 'express';
import { findRoomRateLimited, visitorOf } from '../requests/find-by-code.ts';
import { ownUrl } from '../requests/origin.ts';
import type { Services } from '../requests/services.ts';
import { logFault } from '../system/errors.ts';
import { languageOf } from './input.ts';

/** What a messenger shows for a pasted link. */
export interface Preview {
  title: string;
  description: string;
  image: string;
}

function describeRoom(game: Game, { status, seats }: RoomState, host: string, language: Language) {
  const t = makeTranslator('preview', () => language);
  const text = game.text(language);
  const description = t(`${status}.description`);
  if (status === 'lobby')
    return {
      title: t(host ? 'lobby.title' : 'lobby.nameless', { name: host, game: text.title }),
      description,
    };
  const sides = teamsOf(Object.values(seats)).map(
    (team) => peopleOf(seats, team)[0]?.name ?? text.team(team),
  );
  return { title: t('title', { game: text.title, sides: sides.join(t('versus')) }), description };
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Puts the preview in place of the page's own title and description. */
function withPreview(page: string, preview: Preview): string {
  const tags = Object.entries(preview).map(
    ([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}" />`,
  );
  const head = [
    `<title>${escapeHtml(preview.title)}</title>`,
    `<meta name="description" content="${escapeHtml(preview.description)}" />`,
    '<meta name="twitter:card" content="summary_large_image" />',
    // A room's code is all that guards an unlisted room.
    '<meta name="robots" content="noindex" />',
    ...tags,
  ];
  // Through a function, or a `$` in a name would be read as a pattern.
  return page.replace(/<!-- preview -->.*<!-- \/preview -->/s, () => head.join('\n    '));
}

async function previewOf(services: Services, request: Request): Promise<Preview | undefined> {
  const { context, limiter, settings } = services;
  const { address, claimed } = visitorOf(request, settings);
  if (limiter.tick('rateAddressRequests', address)) return undefined;
  // Counted apart, or a wrong link would be one guess for the page and another for its join.
  const guesser = { address: `preview ${address}`, claimed };
  const found = await findRoomRateLimited(
    services,
    guesser,
    parseRoomCode(String(request.params.room)),
    (room) => room.state(undefined),
  );
  if (isFailure(found)) return undefined;
  const { state } = found;
  const game = findGame(context.games, state.game);
  if (!game || (state.status === 'ended' && !state.view)) return undefined;
  const language = languageOf(request, String(request.query.lang));
  const picture = context.outside.some(({ id }) => id === game.id)
    ? 'icons/512.png'
    : `previews/${game.id}.jpg`;
  return {
    ...describeRoom(game, state, await context.store.players.nameOf(state.host), language),
    image: `${ownUrl(request, settings)}${settings.basePath}/${picture}`,
  };
}

/** The page, with the room's preview if there is one. Whatever is wrong with the room, the page says it better. */
export function invitationRoute(services: Services, readPage: () => Promise<string>): RequestHandler {
  return async (request, response) => {
    const page = await readPage();
    const preview = await previewOf(services, request).catch((error) =>
      logFault(error, services.context.logger),
    );
    response
      .set('Cache-Control', 'no-cache')
      .vary('Accept-Language')
      .send(preview ? withPreview(page, preview) : page);
  };
}
