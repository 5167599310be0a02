import type { Game } from '@turnhall/shared/contract/game';
import type { GameListing } from '@turnhall/shared/protocol/game-listing';
import { config } from 'zod';
import { ownPath } from '../../browser/page-facts.ts';

const fileOf = ({ id }: GameListing, name: string) => ownPath(`/games/${id}/${name}`);

/** The game's rules, as the server bundled them. */
export async function loadVersions(listing: GameListing): Promise<Game[]> {
  // Before any schema is made: zod would try `new Function`, which the content security policy forbids.
  config({ jitless: true });
  const [{ versionsOf }, module] = await Promise.all([
    import('@turnhall/shared/contract/define'),
    import(/* @vite-ignore */ fileOf(listing, 'game.js')),
  ]);
  return versionsOf(module.default);
}

/** Adds the game's styles to the page until the returned function is called, so that they touch no other page. */
export function addStyle(listing: GameListing, onReady: () => void): () => void {
  const link = Object.assign(document.createElement('link'), {
    rel: 'stylesheet',
    href: fileOf(listing, 'game.css'),
    onload: onReady,
    onerror: onReady,
  });
  if (listing.hasStyle) document.head.append(link);
  else onReady();
  return () => link.remove();
}
