import { findGame, type Game } from '@turnhall/shared/contract/game';
import { RulesFault } from '../system/errors.ts';
import type { Room } from './decide/room.ts';

export function gameOf(
  games: readonly Game[],
  { code, game: id, rulesVersion }: Pick<Room, 'code' | 'game' | 'rulesVersion'>,
): Game {
  const game = findGame(games, id, rulesVersion);
  if (!game)
    throw new RulesFault(
      `Room ${code} needs version ${rulesVersion} of ${id}, which this server has not loaded.`,
    );
  return game;
}
