import { chess } from './chess/entry.ts';
import type { GameEntry } from './game-entry.ts';

export const games: readonly GameEntry[] = [chess];

export function findGame(id: string | undefined): GameEntry | undefined {
  return games.find((game) => game.id === id);
}
