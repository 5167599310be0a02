import type { Game } from '@turnhall/shared/contract/game';
import { config } from 'zod';
import type { GameEntry } from './game-entry.ts';

/** A game's whole rules. They bring zod, so only code that is itself loaded on demand may import this. */
export function loadRules(entry: GameEntry): Promise<Game> {
  // Before any schema is made: zod would try `new Function`, which the content security policy forbids.
  config({ jitless: true });
  return entry.loadRules();
}
