// The worker's whole program: a game comes in, and a finding goes out for each position.
import { type PlayedGame, review } from '@turnhall/shared/games/chess/engine/review';

addEventListener('message', ({ data }: MessageEvent<PlayedGame>) => {
  for (const finding of review(data)) postMessage(finding);
});
