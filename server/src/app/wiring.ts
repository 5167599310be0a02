import { ClubRegistry } from '../clubs/club-registry.ts';
import type { Bus } from '../cluster/bus.ts';
import { EVERYONE } from '../cluster/notes.ts';
import { JobRunner } from '../jobs/job-runner.ts';
import { Limiter } from '../limits/limiter.ts';
import { makeMessage, type Viewer } from '../log/broadcaster.ts';
import { Uptime } from '../log/uptime.ts';
import { PlayerSockets } from '../players/player-sockets.ts';
import { Players } from '../players/players.ts';
import { Notifier } from '../push/notifier.ts';
import type { Services } from '../requests/services.ts';
import { CleanUp } from '../rooms/clean-up.ts';
import { handleErasures } from '../rooms/erasure.ts';
import { InboxNews } from '../rooms/inbox-news.ts';
import { RoomRegistry } from '../rooms/room-registry.ts';
import { ignoreStorageFault } from '../system/errors.ts';
import { Metrics } from '../system/metrics.ts';
import { Repeater, Throttle } from '../system/timers.ts';
import { makeTournamentModel, openTournament } from '../tournaments/tournament-model.ts';
import { type TournamentContext, TournamentRegistry } from '../tournaments/tournament-registry.ts';

const TICK_MS = 1000;
const TIDY_MS = 60_000;

/**
 * Puts together all of the service that knows nothing of HTTP or sockets. `prepare` comes before any
 * request. `run` starts the recurring work, and returns the function that stops it and unloads the rooms.
 */
export function wireServices(
  given: Omit<TournamentContext, 'uptime' | 'jobs' | 'listingChanged' | 'inboxNews'>,
): {
  services: Services;
  prepare(): Promise<void>;
  run(): () => Promise<void>;
} {
  const { settings, store, bus, clock, logger } = given;
  const listingWatchers = new Set<Viewer>();
  const listing = new Throttle(clock, TICK_MS, () => {
    const message = makeMessage('hall:changed', {});
    for (const watcher of listingWatchers) watcher.send(message);
  });
  const sharedListing = new Throttle(clock, TICK_MS, () => bus?.publish(EVERYONE, { kind: 'listing' }));
  const listingChanged = () => {
    listing.ask();
    if (bus) sharedListing.ask();
  };
  const uptime = new Uptime(store, clock);
  const jobs = new JobRunner(store, clock, logger);
  const metrics = new Metrics();
  const limiter = new Limiter(settings, clock, bus?.makeCounter);
  const sockets = new PlayerSockets({ store, bus, uptime });
  const inboxNews = new InboxNews(
    clock,
    () => sockets.hasInboxWatchers,
    (changes) => sockets.announce({ kind: 'inbox', rooms: changes }),
  );
  const context: TournamentContext = { ...given, uptime, jobs, listingChanged, inboxNews };
  const rooms = new RoomRegistry(context);
  metrics.watch('turnhall_rooms', 'Rooms in memory.', () => rooms.loaded);
  store.flushes.add((ms) => metrics.noteCommit(ms));
  const players = new Players(context, sockets);
  sockets.deletions.add((player) => rooms.forget(player));
  const tournamentModel = makeTournamentModel(context);
  const clubs = new ClubRegistry(context, rooms, (opening) => openTournament(tournamentModel, opening));
  const tournaments = new TournamentRegistry(context, tournamentModel, clubs);
  handleErasures(context, rooms, {
    leaveGroups: (player) => clubs.forget(player),
    onErased: (player) => sockets.announce({ kind: 'deleted', player }),
  });
  new Notifier(context, rooms, sockets, limiter).start();

  function joinNodes(others: Bus): void {
    void others.subscribe(EVERYONE, (note) => {
      if (note.kind === 'listing') listing.ask();
      else sockets.hear(note);
    });
    others.restorations.add(() => {
      listing.ask();
      sockets.announce({ kind: 'restored' });
    });
    metrics.tally(
      'turnhall_database_round_trips_total',
      'Round trips to PostgreSQL.',
      () => store.roundTrips?.() ?? 0,
    );
    metrics.tally('turnhall_redis_sent_total', 'Notes published.', () => others.traffic.sent);
    metrics.tally(
      'turnhall_redis_received_total',
      'Notes heard, its own included.',
      () => others.traffic.received,
    );
  }

  async function signal(others: Bus): Promise<void> {
    await others.beat();
    if (others.soundSince === undefined) await store.heartbeat.noteCutOff(clock.now());
  }

  async function prepare(): Promise<void> {
    await uptime.start(!bus?.foundOtherNodes);
    await rooms.retryStopped();
    await tournaments.retryStopped();
  }

  function run() {
    if (bus) joinNodes(bus);
    const repeat = (what: string, ms: number, task: () => Promise<void>) =>
      new Repeater(clock, ms, task, (err) => logger.warn({ err }, `The ${what} failed`));
    const cleanUp = new CleanUp(context, rooms);
    // Apart, so that a long sweep cannot look like an outage.
    const repeaters = [
      repeat('heartbeat', TICK_MS, () => uptime.beat()),
      repeat('sweep', TICK_MS, () => rooms.sweep()),
      repeat('sweep of clubs', TIDY_MS / 6, () => clubs.sweep()),
      repeat('sweep of tournaments', TICK_MS, () => tournaments.sweep()),
      repeat('sweep of jobs', TICK_MS, () => jobs.sweep()),
      repeat('clean-up', TIDY_MS, () => cleanUp.tidyUp()),
      ...(bus
        ? [
            repeat('signal', TICK_MS, () => signal(bus)),
            repeat('reconciling', 2 * TICK_MS, () => rooms.reconcile()),
            repeat('reconciling of clubs', 2 * TICK_MS, () => clubs.reconcile()),
            repeat('reconciling of tournaments', 2 * TICK_MS, () => tournaments.reconcile()),
            repeat('check of tokens', 2 * TICK_MS, () => sockets.reconcile()),
          ]
        : []),
    ];
    return async () => {
      cleanUp.stop();
      await Promise.all(repeaters.map((repeater) => repeater.stop()));
      // The outage begins now, and not at the last heartbeat.
      await uptime.beat().catch(ignoreStorageFault);
      await jobs.stop();
      await rooms.close();
      await tournaments.close();
      await clubs.close();
      inboxNews.stop();
      listing.stop();
      sharedListing.stop();
      metrics.stop();
    };
  }

  return {
    services: { settings, context, rooms, clubs, tournaments, players, limiter, metrics, listingWatchers },
    prepare,
    run,
  };
}
