import { availableParallelism } from 'node:os';
import { z } from 'zod';
import { CliError } from './errors.ts';
import { LIMITS, type Limits } from './limit-settings.ts';

function wholeNumber(least: number, most: number) {
  return z.string().regex(/^\d+$/).transform(Number).pipe(z.int().min(least).max(most));
}

const webUrl = z.url({ protocol: /^https?$/ });
const origin = z.union([z.literal('*'), webUrl.transform((url) => new URL(url).origin)]);
const list = z.string().transform((text) => text.split(/[\s,]+/).filter(Boolean));
/** As a URL's `host` has it: in lower case, and without the usual port. */
const hostAndPort = z
  .string()
  .regex(/^[^/@?#*\\]+$/)
  .transform((host) => `https://${host}`)
  .pipe(webUrl)
  .transform((url) => new URL(url).host);
const UNSET = -1;
const word = z.string().toLowerCase();

function setting<Value>(schema: z.ZodType<Value, string | undefined>, expects: string, meaning: string) {
  return { schema, expects, meaning };
}

/** Each is read from a flag (`--data-dir`), or else from the environment (`DATA_DIR`). */
const SETTINGS = {
  port: setting(wholeNumber(0, 65_535).default(3000), 'a number from 0 to 65535', 'port to listen on (3000)'),
  host: setting(z.string().optional(), 'an address', 'address to listen on (every interface)'),
  dataDir: setting(z.string().default('./data'), 'a folder', 'folder of the SQLite database (./data)'),
  databaseUrl: setting(
    z
      .string()
      .regex(/^postgres(ql)?:\/\//)
      .optional(),
    'a postgres:// URL',
    'PostgreSQL, to run as one node of several',
  ),
  redisUrl: setting(z.url({ protocol: /^rediss?$/ }).optional(), 'a redis:// URL', 'Redis 7, likewise'),
  drainMs: setting(
    wholeNumber(0, 600_000).default(2000),
    'a number of milliseconds',
    'time over which a stopping node sends its clients to the others (2000)',
  ),
  publicUrl: setting(
    webUrl.transform((url) => url.replace(/\/+$/, '')).optional(),
    'an http or https URL',
    'address that invitations link to',
  ),
  basePath: setting(
    z
      .string()
      .regex(/^\/?(\w[\w.~-]*(\/|$))*$/)
      .transform((path) => `/${path}`.replace(/^\/+/, '/').replace(/\/$/, ''))
      .default(''),
    'a path such as /play',
    'sub-path that everything is served under',
  ),
  frameAncestors: setting(
    list.pipe(z.array(z.union([z.enum(['self', "'self'"]).transform(() => "'self'"), origin]))).default([]),
    'self, or origins such as https://example.org, with commas between them',
    'origins whose pages may show this one in a frame',
  ),
  games: setting(
    z
      .string()
      .transform((text) => text.split(',').flatMap((path) => path.trim() || []))
      .default([]),
    'paths with commas between them',
    'an outside game’s module or package, which is trusted code; may be repeated',
  ),
  allowedOrigins: setting(
    list.pipe(z.array(origin)).default([]),
    'origins such as https://example.org, with commas between them',
    'other origins whose pages may connect',
  ),
  pushHosts: setting(
    list.pipe(z.array(hostAndPort)).default([]),
    'hosts such as push.example.org:443, with commas between them',
    'push services that may be sent to, beside those of the browsers',
  ),
  trustProxy: setting(
    word
      .transform((text) => ({ true: '1', on: '1', false: '0', off: '0' })[text] ?? text)
      .pipe(wholeNumber(0, 16))
      .default(UNSET),
    'the number of proxies in front of the server',
    'number of proxies in front of the server (0, or 1 with a loopback HOST and a PUBLIC_URL)',
  ),
  rateLimits: setting(
    word.pipe(z.enum(['on', 'off'])).default('on'),
    'on or off',
    'off lifts them, for load tests (on)',
  ),
  botThreads: setting(
    wholeNumber(1, 64).default(Math.min(4, Math.max(1, availableParallelism() - 1))),
    'a number from 1 to 64',
    'threads that bots think in (the cores less one, at most 4)',
  ),
  botPaceMs: setting(
    wholeNumber(0, 60_000).default(1000),
    'a number of milliseconds',
    'least time that a bot takes over a turn (1000)',
  ),
  lobbyHours: setting(
    wholeNumber(1, 1e6).default(24),
    'a number of hours',
    'hours after which an abandoned lobby is closed (24)',
  ),
  retentionDays: setting(
    wholeNumber(1, 1e6).optional(),
    'a number of days',
    'days after which an ended game is deleted (never)',
  ),
  logLevel: setting(
    word.pipe(z.enum(['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'])).default('info'),
    'trace, debug, info, warn, error, fatal or silent',
    'least severe level that is logged (info)',
  ),
};

export type Settings = {
  [Name in keyof typeof SETTINGS]: z.output<(typeof SETTINGS)[Name]['schema']>;
} & Limits;

const LIMIT_SETTINGS = Object.entries(LIMITS).map(
  ([name, [usual, what]]) =>
    [
      name,
      setting(wholeNumber(1, 1e9).default(usual), 'a whole number from 1', `${what} (${usual})`),
    ] as const,
);

export const flagOf = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export const SETTING_LIST = [...Object.entries(SETTINGS), ...LIMIT_SETTINGS].map(([name, details]) => {
  const flag = flagOf(name);
  return {
    name,
    flag: name === 'games' ? 'game' : flag,
    variable: flag.replaceAll('-', '_').toUpperCase(),
    ...details,
  };
});

export function isLoopback(host = ''): boolean {
  return host === 'localhost' || host === '::1' || host.startsWith('127.');
}

export function readSettings(
  flags: Record<string, unknown>,
  env: Record<string, string | undefined>,
): Settings {
  const entries = SETTING_LIST.map(({ name, flag, variable, schema, expects }) => {
    const given = String(flags[flag] ?? env[variable] ?? '').trim() || undefined;
    const checked = schema.safeParse(given);
    if (checked.success) return [name, checked.data];
    const source = flags[flag] === undefined ? variable : `--${flag}`;
    // A connection string may hold a password.
    const shown = name === 'databaseUrl' || name === 'redisUrl' ? '' : `, not ${JSON.stringify(given)}`;
    throw new CliError(`${source} must be ${expects}${shown}.`);
  });
  const settings: Settings = Object.fromEntries(entries);
  // Links are made of the two together, whether or not the address was given with its sub-path.
  if (settings.basePath && settings.publicUrl?.endsWith(settings.basePath))
    settings.publicUrl = settings.publicUrl.slice(0, -settings.basePath.length);
  // A public address can lead to a server that only its own machine reaches in one way: through a proxy.
  if (settings.trustProxy === UNSET)
    settings.trustProxy = settings.publicUrl && isLoopback(settings.host) ? 1 : 0;
  return settings;
}
