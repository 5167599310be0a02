import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { fileURLToPath } from 'node:url';
import { readSettings, SETTING_LIST } from '../system/settings.ts';
import { openInstalled } from './installed.ts';
import { prepareService } from './service.ts';

/** Any setting of `turnhall serve`, by its flag in camel case. The environment is not read. */
export interface TurnhallOptions {
  /** The path at which `handler` is mounted. */
  basePath?: string;
  /** Outside games' modules or packages. A game is named by its path, since threads and browsers load it too. */
  games?: (string | URL)[];
  dataDir?: string;
  [setting: string]: string | number | boolean | (string | URL)[] | undefined;
}

export interface Turnhall {
  /** Middleware, for Express's `use` at the root or at `basePath`. It passes on whatever is outside that path. */
  handler(
    request: IncomingMessage & { originalUrl?: string },
    response: ServerResponse,
    next: (error?: unknown) => void,
  ): void;
  /** Takes its sockets from the server that the program listens with. */
  attach(server: Server): void;
  /** Hangs up on its players and stores everything. The program's own server stays open. */
  close(): Promise<void>;
}

function toFlags(options: TurnhallOptions): Record<string, unknown> {
  const flags = Object.entries(options).map(([name, value]) => {
    const flag = SETTING_LIST.find((each) => each.name === name)?.flag;
    if (!flag) throw new TypeError(`createTurnhall has no option ${name}.`);
    const parts = [value ?? []].flat().map((each) => (each instanceof URL ? fileURLToPath(each) : each));
    if (parts.some((each) => typeof each === 'object'))
      throw new TypeError(
        `The option ${name} of createTurnhall takes texts, such as the path of a game’s module.`,
      );
    return [flag, parts.map((each) => (typeof each === 'boolean' ? (each ? 'on' : 'off') : each))];
  });
  return Object.fromEntries(flags);
}

/** The whole service, to run inside another program. */
export async function createTurnhall(options: TurnhallOptions = {}): Promise<Turnhall> {
  const settings = readSettings(toFlags(options), {});
  const { basePath } = settings;
  const service = await prepareService(await openInstalled(settings));
  const engines: { close(): unknown }[] = [];
  service.start();
  return {
    handler(request, response, next) {
      const { url = '', originalUrl = url } = request;
      const isOwn = originalUrl.startsWith(basePath) && /^($|[/?])/.test(originalUrl.slice(basePath.length));
      if (originalUrl !== url && !(basePath && isOwn))
        return next(new Error('Turnhall is mounted at a path that is not its basePath.'));
      if (!isOwn) return next();
      request.url = originalUrl;
      service.app(Object.assign(request, { baseUrl: '' }), response);
    },
    attach: (server) => void engines.push(service.attach(server, false).engine),
    close() {
      for (const engine of engines) engine.close();
      return service.close();
    },
  };
}
