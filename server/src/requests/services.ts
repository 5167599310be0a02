import type { ClubRegistry } from '../clubs/club-registry.ts';
import type { Limiter } from '../limits/limiter.ts';
import type { Viewer } from '../log/broadcaster.ts';
import type { Players } from '../players/players.ts';
import type { RoomContext } from '../rooms/room-model.ts';
import type { RoomRegistry } from '../rooms/room-registry.ts';
import type { Metrics } from '../system/metrics.ts';
import type { Settings } from '../system/settings.ts';
import type { TournamentRegistry } from '../tournaments/tournament-registry.ts';

/** What routes and sockets work with. */
export interface Services {
  settings: Settings;
  context: RoomContext;
  rooms: RoomRegistry;
  clubs: ClubRegistry;
  tournaments: TournamentRegistry;
  players: Players;
  limiter: Limiter;
  metrics: Metrics;
  listingWatchers: Set<Viewer>;
}
