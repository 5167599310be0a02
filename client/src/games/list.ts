import type { GameEntry } from '../room/game-entry.ts';
import { chess } from './chess/entry.ts';
import { heroes } from './heroes/entry.ts';
import { planets } from './planets/entry.ts';

export const games: readonly GameEntry[] = [chess, planets, heroes];

export function findGame(id: string | undefined): GameEntry | undefined {
  return games.find((game) => game.id === id);
}
