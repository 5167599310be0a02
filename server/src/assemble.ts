import type { Bus } from './cluster/bus.ts';
import { EVERYONE } from './cluster/notes.ts';
import { ignoreStorageFault } from './faults.ts';
import { FairQueue } from './limits/fair-queue.ts';
import { Limiter } from './limits/limiter.ts';
import { Metrics } from './metrics.ts';
import { Players } from './players.ts';
import type { Context } from './rooms/context.ts';
import { Hall } from './rooms/hall.ts';
import { Janitor } from './rooms/janitor.ts';
import { Uptime } from './rooms/uptime.ts';
import type { Message, Viewer } from './rooms/viewer.ts';
import { Repeater } from './time/repeater.ts';
import { Throttle } from './time/throttle.ts';
import type { Parts } from './transport/parts.ts';

const TICK_MS = 1000;
const TIDY_MS = 60_000;

/**
 * Puts together all of the service that knows nothing of HTTP or sockets. `prepare` comes before any
 * request. `run` starts the recurring work, and returns the function that stops it and unloads the rooms.
 */
export function assemble(given: Omit<Context, 'uptime' | 'metrics' | 'fairQueue' | 'listingChanged'>): {
  parts: Parts;
  prepare(): Promise<void>;
  run(): () => Promise<void>;
} {
  const { settings, store, bus, clock, log } = given;
  const hallWatchers = new Set<Viewer>();
  const listing = new Throttle(clock, TICK_MS, () => {
    const message: Message = { name: 'hall:changed', payload: {} };
    for (const watcher of hallWatchers) watcher.send(message);
  });
  const sharedListing = new Throttle(clock, TICK_MS, () => bus?.publish(EVERYONE, { kind: 'listing' }));
  const listingChanged = () => {
    listing.ask();
    if (bus) sharedListing.ask();
  };
  const uptime = new Uptime(store, clock);
  const metrics = new Metrics();
  const context: Context = { ...given, uptime, metrics, fairQueue: new FairQueue(), listingChanged };
  const hall = new Hall(context);
  metrics.watch('turnhall_rooms', 'Rooms in memory.', () => hall.loaded);
  store.flushes.add((ms) => metrics.noteCommit(ms));
  const players = new Players(context);

  function joinNodes(others: Bus): void {
    void others.subscribe(EVERYONE, (note) => {
      if (note.kind === 'listing') listing.ask();
      if (note.kind === 'deleted') players.deletions.tell(note.player);
    });
    others.restorations.add(() => {
      listing.ask();
      for (const [, room] of hall.followed()) room.liaison?.restore();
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
    await store.rooms.unparkAll();
  }

  function run() {
    if (bus) joinNodes(bus);
    const repeat = (what: string, ms: number, task: () => Promise<void>) =>
      new Repeater(clock, ms, task, (err) => log.warn({ err }, `The ${what} failed`));
    const janitor = new Janitor(context, hall);
    // Apart, so that a long sweep cannot look like an outage.
    const repeaters = [
      repeat('heartbeat', TICK_MS, () => uptime.beat()),
      repeat('sweep', TICK_MS, () => hall.sweep()),
      repeat('tidying', TIDY_MS, () => janitor.tidyUp()),
      ...(bus
        ? [
            repeat('signal', TICK_MS, () => signal(bus)),
            repeat('reconciling', 2 * TICK_MS, () => hall.reconcile()),
          ]
        : []),
    ];
    return async () => {
      janitor.stop();
      await Promise.all(repeaters.map((repeater) => repeater.stop()));
      // The outage begins now, and not at the last heartbeat.
      await uptime.beat().catch(ignoreStorageFault);
      await hall.close();
      listing.stop();
      sharedListing.stop();
      metrics.stop();
    };
  }

  const limiter = new Limiter(settings, clock, bus?.makeCounter);
  return { parts: { settings, context, hall, players, limiter, hallWatchers }, prepare, run };
}
