import { pageFacts } from '../browser/page-facts.ts';
import type { GameEntry } from '../room/game-entry.ts';
import { chess } from './chess/entry.ts';
import { heroes } from './heroes/entry.ts';
import { outsideEntry } from './outside/entry.tsx';
import { planets } from './planets/entry.ts';

/** A server's own games come first: they are what it is run for. */
export const games: readonly GameEntry[] = [...pageFacts.games.map(outsideEntry), chess, planets, heroes];

export function findGame(id: string | undefined): GameEntry | undefined {
  return games.find((game) => game.id === id);
}
