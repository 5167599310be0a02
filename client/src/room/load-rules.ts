import { findGame, type Game } from '@turnhall/shared/contract/game';
import { config } from 'zod';
import type { Room } from './room.ts';

/** The version of the rules that a room plays by. They bring zod, so only code that loads on demand may import this. */
export async function loadRules({ game, state }: Room): Promise<Game> {
  // Before any schema is made: zod would try `new Function`, which the content security policy forbids.
  config({ jitless: true });
  const rules = findGame(await game.loadRules(), state.game, state.rulesVersion);
  if (!rules) throw new Error(`This page does not have version ${state.rulesVersion} of ${state.game}.`);
  return rules;
}
