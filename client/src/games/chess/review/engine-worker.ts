// The worker's whole program. A game or a position comes in, and what the engine has found so far goes out, until `null`.
import { analyse } from '@turnhall/shared/games/chess/engine/analysis';
import { type PlayedGame, review } from '@turnhall/shared/games/chess/engine/review';

addEventListener('message', ({ data }: MessageEvent<PlayedGame | Omit<PlayedGame, 'moves'>>) => {
  for (const found of 'moves' in data ? review(data) : analyse(data)) postMessage(found);
  postMessage(null);
});
