import { findGame, type Game } from '@turnhall/shared/contract/game';
import { config } from 'zod';
import type { GameEntry } from './game-entry.ts';

/** A version of a game's rules, or else the latest. They bring zod, so only code that loads on demand may import this. */
export async function loadRules(game: GameEntry, version?: number): Promise<Game> {
  // Before any schema is made: zod would try `new Function`, which the content security policy forbids.
  config({ jitless: true });
  const rules = findGame(await game.loadRules(), game.id, version);
  if (!rules) throw new Error(`This page does not have version ${version} of ${game.id}.`);
  return rules;
}
