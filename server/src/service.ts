import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { Game } from '@turnhall/shared/contract/game';
import type { Clock } from '@turnhall/shared/room-client/surroundings';
import type { Logger } from 'pino';
import { BotPool } from './bots/pool.ts';
import type { Entropy } from './entropy.ts';
import { Players } from './players.ts';
import type { Context } from './rooms/context.ts';
import { Hall } from './rooms/hall.ts';
import { Uptime } from './rooms/uptime.ts';
import type { Message, Viewer } from './rooms/viewer.ts';
import type { Settings } from './settings.ts';
import { codeOf, StartupError } from './startup-error.ts';
import type { Store } from './storage/store.ts';
import { Repeater } from './time/repeater.ts';
import { Throttle } from './time/throttle.ts';
import { makeApp } from './transport/http.ts';
import { serveSockets } from './transport/sockets.ts';

const TICK_MS = 1000;

/** Everything that a service takes from outside, so that a test can put its own in. */
export interface Ingredients {
  settings: Settings;
  games: readonly Game[];
  /** The service closes it. */
  store: Store;
  clock: Clock;
  entropy: Entropy;
  log: Logger;
  pageDir: string;
  botScript: string;
}

export interface Service {
  port: number;
  hall: Hall;
  close(): Promise<void>;
}

async function listen(http: Server, { port, host }: Settings): Promise<number> {
  try {
    await once(http.listen({ port, host, backlog: 4096 }), 'listening');
  } catch (error) {
    const code = codeOf(error);
    if (code === 'EADDRINUSE')
      throw new StartupError(`Port ${port} is already in use; choose another with --port.`);
    if (code === 'EACCES')
      throw new StartupError(`Port ${port} needs more rights; choose another with --port.`);
    throw new StartupError(
      `${host} is not an address of this machine (${code}); choose another with --host.`,
    );
  }
  const address = http.address();
  return typeof address === 'object' && address ? address.port : port;
}

export async function startService({
  settings,
  pageDir,
  botScript,
  ...given
}: Ingredients): Promise<Service> {
  const { store, clock, entropy, log } = given;
  const hallWatchers = new Set<Viewer>();
  const listing = new Throttle(clock, TICK_MS, () => {
    const message: Message = { name: 'hall:changed', payload: {} };
    for (const watcher of hallWatchers) watcher.send(message);
  });
  const uptime = new Uptime(store, clock);
  const bots = new BotPool(botScript, settings.botThreads);
  const context: Context = {
    ...given,
    uptime,
    bots,
    botPaceMs: settings.botPaceMs,
    listingChanged: () => listing.ask(),
  };
  const hall = new Hall(context);
  const parts = { settings, context, hall, players: new Players(store, entropy), hallWatchers };
  let closing: Promise<void> | undefined;
  const http = createServer(makeApp(parts, pageDir, () => !closing && !uptime.inDoubt));

  const io = serveSockets(http, parts);

  let port: number;
  try {
    await uptime.beat();
    port = await listen(http, settings);
  } catch (error) {
    await store.close();
    throw error;
  }
  // Apart, so that a long sweep cannot look like an outage.
  const repeaters = [
    new Repeater(
      clock,
      TICK_MS,
      () => uptime.beat(),
      (err) => log.warn({ err }, 'The heartbeat failed'),
    ),
    new Repeater(
      clock,
      TICK_MS,
      () => hall.sweep(),
      (err) => log.warn({ err }, 'The sweep failed'),
    ),
  ];

  async function close(): Promise<void> {
    const stopped = Promise.all(repeaters.map((repeater) => repeater.stop()));
    const hungUp = io.close();
    http.closeAllConnections();
    await stopped;
    await hall.close();
    await bots.close();
    listing.stop();
    await store.close();
    await hungUp;
  }

  return { port, hall, close: () => (closing ??= close()) };
}
