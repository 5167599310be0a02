import { once } from 'node:events';
import { type FSWatcher, mkdtempSync, rmSync, watch } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { RoomClient } from '@turnhall/shared/client/room-client';
import type { Identity } from '@turnhall/shared/protocol/state';
import express from 'express';
import { type LoadedGame, loadGame } from '../games/load.ts';
import { createTurnhall, type Turnhall } from '../library/node/server.ts';
import { connect, register } from '../library/remote/connect.ts';
import { CliError, codeOf, messageOf } from '../system/errors.ts';
import { PACKAGE_DIR } from '../system/installation.ts';
import { SerialQueue } from '../system/serial-queue.ts';
import { readSettings } from '../system/settings.ts';
import { columns, parseArguments, parseOptions } from './arguments.ts';

export const help = `Usage: turnhall dev PATH [flags]

Serves a game to this machine alone, with a page that shows every seat side by side. Saving a file starts a new game
under the new code. Nothing is kept.

${columns([
  ['--port PORT', 'port to listen on (3000)'],
  ['--options JSON', 'the game’s options (its defaults)'],
])}`;

const HOST = '127.0.0.1';
const NAMES = ['Ada', 'Ben', 'Cy', 'Di', 'Eve', 'Flo', 'Gus', 'Hal', 'Ivy', 'Jo'];
/** An editor may write a file in several steps. */
const QUIET_MS = 100;
/** Not a log, a screenshot or an editor's backup, which would start a new game for nothing. */
const SOURCE_NAME = /^[^.].*\.([cm]?[jt]sx?|json|css|svg)$/;

/** What the page asks for, again and again. */
interface Showing {
  room?: string;
  players?: Identity[];
  least?: number;
  most?: number;
  fault?: string;
}

class DevServer {
  #showing: Showing = {};
  #running: { turnhall: Turnhall; http: Server; dataDir: string; game: LoadedGame } | undefined;
  #watchers: FSWatcher[] = [];
  #quiet: NodeJS.Timeout | undefined;
  #seats = 0;
  readonly #queue = new SerialQueue();

  constructor(
    private readonly path: string,
    public port: number,
    private readonly options: object,
  ) {}

  /** Code that does not load leaves the game before it running. Stored games would not fit new rules, so none is kept. */
  async reload(): Promise<void> {
    const game = await loadGame(this.path);
    const dataDir = mkdtempSync(join(tmpdir(), 'turnhall-dev-'));
    const settings = {
      games: [this.path],
      dataDir,
      host: HOST,
      frameAncestors: 'self',
      rateLimits: 'off',
      logLevel: 'error',
    };
    const turnhall = await createTurnhall(settings).catch((error) => {
      rmSync(dataDir, { recursive: true });
      throw error;
    });
    await this.stop();
    const app = express()
      .get('/dev/showing', (_, response) => void response.json(this.#showing))
      .post('/dev/deal', async ({ query }, response) => {
        this.#seats = Number(query.seats) || this.#seats;
        await this.#attempt(() => this.#deal());
        response.json(this.#showing);
      })
      .use('/dev', express.static(join(PACKAGE_DIR, 'server/dev-page')))
      .use(turnhall.handler);
    // A connection that was kept alive would fail its next request after a reload.
    const http = Object.assign(createServer(app), { maxRequestsPerSocket: 1 });
    turnhall.attach(http);
    this.#running = { turnhall, http, dataDir, game };
    await once(http.listen(this.port, HOST), 'listening').catch((error) => {
      throw new CliError(`Port ${this.port} cannot be used (${codeOf(error)}); choose another with --port.`);
    });
    this.port = Object(http.address()).port;
    const folders = new Set(
      [...game.sources, resolve('tsconfig.json')]
        .filter((file) => !/node_modules|<stdin>/.test(file) && !file.startsWith(join(PACKAGE_DIR, 'dist')))
        .map(dirname),
    );
    this.#watchers = [...folders].map((folder) =>
      watch(folder, (_, file) => SOURCE_NAME.test(file ?? '') && this.#reloadSoon()),
    );
    await this.#deal().catch((error) => this.#show(error));
  }

  async stop(): Promise<void> {
    for (const watcher of this.#watchers) watcher.close();
    const running = this.#running;
    this.#running = undefined;
    if (!running) return;
    await running.turnhall.close();
    running.http.close().closeAllConnections();
    rmSync(running.dataDir, { recursive: true, force: true });
  }

  #reloadSoon(): void {
    clearTimeout(this.#quiet);
    this.#quiet = setTimeout(() => this.#attempt(() => this.reload()), QUIET_MS);
  }

  #attempt(task: () => Promise<void>): Promise<void> {
    return this.#queue.run(task).catch((error) => this.#show(error));
  }

  #show(error: unknown): void {
    this.#showing = { ...this.#showing, fault: messageOf(error) };
    console.error(this.#showing.fault);
  }

  /** Starts a game with a new player in each seat. */
  async #deal(): Promise<void> {
    const game = this.#running?.game.latest;
    if (!game) return;
    const [url, most] = [`http://${HOST}:${this.port}`, game.seats.length];
    const least = game.minSeats ?? most;
    // One seat of each side first, so that the fewest seats still make a game.
    const bySide = game.seats.toSorted((a, b) => placeInSide(game.seats, a) - placeInSide(game.seats, b));
    const seats = bySide.slice(0, Math.max(least, this.#seats));
    const players = await Promise.all(
      seats.map((_, index) => register(url, NAMES[index] ?? `Player ${index + 1}`)),
    );
    const connections = players.map(({ token }) => connect(url, token));
    try {
      const made = await connections[0]?.create({ game: game.id, options: this.options });
      if (!made?.ok) throw new Error(made?.error.message);
      const clients = connections.map((connection) => new RoomClient(connection, made.room));
      const answers = [];
      for (const [index, { id }] of seats.entries())
        answers.push(await clients[index]?.send({ type: 'sit', seat: id }));
      if (!game.duel) answers.push(await clients[0]?.send({ type: 'start' }));
      for (const client of clients) client.leave();
      const refusal = answers.find((answer) => !answer?.ok);
      if (refusal && !refusal.ok) throw new Error(`${refusal.error.message} The terminal has the cause.`);
      this.#showing = { room: made.room, players, least, most };
    } finally {
      for (const connection of connections) connection.close();
    }
  }
}

function placeInSide(seats: readonly { team: string }[], seat: { team: string }): number {
  return seats.filter(({ team }) => team === seat.team).indexOf(seat);
}

export async function run(args: string[]): Promise<void> {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArguments('dev', {
    args,
    allowPositionals: true,
    options: { port: text, options: text },
  });
  const [path = '.', extra] = positionals;
  if (extra !== undefined) throw new CliError('turnhall dev takes one module or package.');
  const { port } = readSettings({ port: values.port }, { PORT: process.env.PORT });
  const server = new DevServer(path, port, parseOptions(values.options ?? '{}'));
  await server.reload().catch((error) => server.stop().then(() => Promise.reject(error)));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => server.stop().then(() => process.exit(0)));
  console.log(`Every seat, side by side: http://${HOST}:${server.port}/dev/`);
}
