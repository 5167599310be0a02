import type { Limiter } from '../limits/limiter.ts';
import type { Players } from '../players.ts';
import type { Context } from '../rooms/context.ts';
import type { Hall } from '../rooms/hall.ts';
import type { Viewer } from '../rooms/viewer.ts';
import type { Settings } from '../settings.ts';

/** What routes and sockets work with. */
export interface Parts {
  settings: Settings;
  context: Context;
  hall: Hall;
  players: Players;
  limiter: Limiter;
  hallWatchers: Set<Viewer>;
}
