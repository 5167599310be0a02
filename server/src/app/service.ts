import { once } from 'node:events';
import type { RequestListener, Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Clock } from '@turnhall/shared/client/surroundings';
import type { Game } from '@turnhall/shared/contract/game';
import type { Logger } from 'pino';
import type { Server as SocketServer } from 'socket.io';
import { BotPool } from '../bots/pool.ts';
import type { Bus } from '../cluster/bus.ts';
import type { OutsideGame } from '../games/load.ts';
import { makeApp } from '../http/app.ts';
import { createHttpServer, inTurns } from '../http/server.ts';
import { FairQueue } from '../limits/fair-queue.ts';
import type { Services } from '../requests/services.ts';
import type { FileTasks } from '../rooms/files/file-tasks.ts';
import type { RoomRegistry } from '../rooms/room-registry.ts';
import { serveSockets } from '../socket/server.ts';
import type { Store } from '../storage/store.ts';
import type { Entropy } from '../system/entropy.ts';
import { CliError, codeOf } from '../system/errors.ts';
import type { Metrics } from '../system/metrics.ts';
import type { Settings } from '../system/settings.ts';
import { TaskThread } from '../system/task-thread.ts';
import type { PairingTasks } from '../tournaments/tournament-registry.ts';
import { wireServices } from './wiring.ts';

const DRAIN_STEPS = 10;

/** Everything that a service takes from outside, so that a test can put its own in. */
export interface ServiceOptions {
  settings: Settings;
  games: readonly Game[];
  outside: readonly OutsideGame[];
  /** The service closes the store and the bus. */
  store: Store;
  bus?: Bus;
  clock: Clock;
  entropy: Entropy;
  logger: Logger;
  pageDir: string;
  workerScript: string;
}

export interface Service {
  port: number;
  rooms: RoomRegistry;
  metrics: Metrics;
  drain(): Promise<void>;
  close(): Promise<void>;
}

async function listen(http: Server, { port, host }: Settings): Promise<number> {
  try {
    await once(http.listen({ port, host, backlog: 4096 }), 'listening');
  } catch (error) {
    const code = codeOf(error);
    if (code === 'EADDRINUSE')
      throw new CliError(`Port ${port} is already in use; choose another with --port.`);
    if (code === 'EACCES') throw new CliError(`Port ${port} needs more rights; choose another with --port.`);
    throw new CliError(`${host} is not an address of this machine (${code}); choose another with --host.`);
  }
  const address = http.address();
  return typeof address === 'object' && address ? address.port : port;
}

/** A service that has no port yet. Nothing runs until `start`, and `close` may come without it. */
export interface Mountable {
  services: Services;
  app: RequestListener;
  attach(http: Server, isOwnServer: boolean): SocketServer;
  start(): void;
  turnUnready(): void;
  close(): Promise<void>;
}

export async function prepareService({
  pageDir,
  workerScript,
  ...given
}: ServiceOptions): Promise<Mountable> {
  const { settings, store, bus, logger } = given;
  const onThreadError = (err: unknown) => logger.error({ err }, 'A thread failed');
  const scripts = given.outside.map(({ script }) => script);
  const bots = new BotPool(workerScript, settings.botThreads, onThreadError, scripts);
  const files = new TaskThread<FileTasks>(workerScript, onThreadError, scripts);
  const pairings = new TaskThread<PairingTasks>(workerScript, onThreadError);
  const { services, prepare, run } = wireServices({
    ...given,
    bots,
    files,
    pairings,
    fairQueue: new FairQueue(),
  });
  services.metrics.watch(
    'turnhall_bot_questions_waiting',
    'Questions that wait for a bot thread.',
    () => bots.waiting,
  );
  let isUnready = false;
  let stopRooms: (() => Promise<void>) | undefined;
  let closing: Promise<void> | undefined;

  async function close(): Promise<void> {
    isUnready = true;
    await stopRooms?.();
    await Promise.all([bots.close(), files.close(), pairings.close()]);
    bus?.close();
    await store.close();
  }

  await prepare().catch((error) => close().then(() => Promise.reject(error)));
  return {
    services,
    app: inTurns(
      services,
      makeApp(services, pageDir, () => !isUnready && !services.context.uptime.inDoubt),
    ),
    attach: (http, isOwnServer) => serveSockets(http, services, () => isUnready, isOwnServer),
    start() {
      stopRooms = run();
    },
    turnUnready() {
      isUnready = true;
    },
    close: () => (closing ??= close()),
  };
}

/** The service on a port of its own. */
export async function startService(options: ServiceOptions): Promise<Service> {
  const { settings, logger } = options;
  const service = await prepareService(options);
  const { rooms, metrics } = service.services;
  const http = createHttpServer(service.services, service.app);
  const io = service.attach(http, true);
  const port = await listen(http, settings).catch((error) =>
    service.close().then(() => Promise.reject(error)),
  );
  // Running out of file descriptors, for one, fails a single connection.
  http.on('error', (err) => logger.error({ err }, 'A connection could not be accepted'));
  service.start();
  let closing: Promise<void> | undefined;

  async function close(): Promise<void> {
    const hungUp = io.close();
    http.closeAllConnections();
    await service.close();
    await hungUp;
  }

  /** Turns unready, and sends the clients to other nodes a few at a time, so that they do not all arrive at once. */
  async function drain(): Promise<void> {
    service.turnUnready();
    for (let stepsLeft = DRAIN_STEPS; stepsLeft > 0; stepsLeft--) {
      const sockets = [...io.sockets.sockets.values()];
      for (const { conn } of sockets.slice(0, Math.ceil(sockets.length / stepsLeft))) conn.close();
      await sleep(settings.drainMs / DRAIN_STEPS);
    }
    // A proxy cannot send a POST again, so those that are under way get time to finish.
    await Promise.race([
      new Promise((closed) => http.close(closed)),
      sleep(settings.drainMs, undefined, { ref: false }),
    ]);
  }

  return { port, rooms, metrics, drain, close: () => (closing ??= close()) };
}
