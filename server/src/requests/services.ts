import type { Limiter } from '../limits/limiter.ts';
import type { Viewer } from '../log/broadcaster.ts';
import type { Players } from '../players/players.ts';
import type { Context } from '../rooms/context.ts';
import type { RoomRegistry } from '../rooms/room-registry.ts';
import type { Settings } from '../system/settings.ts';

/** What routes and sockets work with. */
export interface Services {
  settings: Settings;
  context: Context;
  rooms: RoomRegistry;
  players: Players;
  limiter: Limiter;
  listingWatchers: Set<Viewer>;
}
