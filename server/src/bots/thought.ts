import { pick, seededChance } from '@turnhall/shared/chance/chance';
import { type Action, findGame, type Game, type Situation } from '@turnhall/shared/contract/game';

/** A question for a bot, as plain data that can cross to a worker thread. */
export interface Question {
  game: string;
  rulesVersion: number;
  situation: Situation;
  seed: number;
  about: 'turn' | 'draw';
}

export type Thought = { action: Action } | { acceptsDraw: boolean };

export function think(
  games: readonly Game[],
  { game, rulesVersion, situation, seed, about }: Question,
): Thought {
  const bot = findGame(games, game, rulesVersion)?.bot;
  if (!bot) throw new Error(`Version ${rulesVersion} of ${game} has no bot.`);
  if (about === 'draw') return { acceptsDraw: bot.acceptsDraw?.(situation) ?? false };
  return { action: bot.choose(situation, seededChance(seed)) };
}

/** For a game that has no bot of its own, or whose bot has failed. */
export function guess(legal: Action[], { about, seed }: Question): Thought {
  return about === 'draw' ? { acceptsDraw: false } : { action: pick(seededChance(seed), legal) };
}
