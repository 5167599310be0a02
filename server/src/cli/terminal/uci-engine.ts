import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { RoomSnapshot } from '@turnhall/shared/client/room-client';
import { isChessOptions, standingMoves, startOf } from '@turnhall/shared/games/chess/line';
import { VARIANTS } from '@turnhall/shared/games/chess/variants';
import type { RoomState } from '@turnhall/shared/protocol/state';
import { CliError, codeOf } from '../../system/errors.ts';
import type { Reader } from './reader.ts';

/** How long an engine may stay silent beyond the time that it was given. */
const TIMEOUT_MS = 10_000;
/** Kept back from a clock, for the way to the server. */
const MARGIN_MS = 300;

/** A chess engine in a process of its own. Each failure is one sentence. */
export class UciEngine {
  /** Rejects when the engine has gone, whether or not it was being asked. */
  readonly gone: Promise<never>;
  readonly #process;
  readonly #lines;
  #canShuffle = false;

  constructor(
    private readonly path: string,
    /** In a game with no clock. */
    private readonly moveMs: number,
    private readonly reader: Reader,
  ) {
    this.#process = spawn(path, { stdio: ['pipe', 'pipe', 'ignore'] });
    this.#process.stdin.on('error', () => {});
    this.#lines = createInterface(this.#process.stdout);
    this.gone = new Promise((_, reject) => {
      const fail = (cause: unknown) =>
        reject(new CliError(reader.t('engine.gone', { path, cause: `${cause}` })));
      this.#process
        .on('error', (error) => fail(codeOf(error)))
        .on('close', (code, signal) => fail(signal ?? code));
    });
    this.gone.catch(() => {});
  }

  async start(): Promise<void> {
    this.#lines.on('line', (line) => {
      this.#canShuffle ||= /^option name UCI_Chess960 /i.test(line);
    });
    await this.#ask(['uci'], /^(uciok)/);
  }

  /** Throws if it cannot play in such a room. */
  check({ options }: Pick<RoomState, 'options'>): void {
    const variant = isChessOptions(options) ? VARIANTS[options.rules] : undefined;
    if (!variant?.hasCheck || (variant.isShuffled && !this.#canShuffle))
      throw new CliError(this.reader.t('engine.wrong-game', { path: this.path }));
  }

  /** Its move, in UCI. `now` is the server's time. */
  async choose(state: RoomState, events: RoomSnapshot['events'], now: number): Promise<string> {
    const { options, view, clocks, deadline, toAct } = state;
    if (!isChessOptions(options)) throw new TypeError('An engine plays only chess.');
    const moves = standingMoves(events).map(({ uci }) => uci);
    const timeOf = (seat: string) =>
      Math.max(
        1,
        Math.round((toAct.includes(seat) ? (deadline?.at ?? 0) - now : (clocks?.[seat] ?? 0)) - MARGIN_MS),
      );
    const increment = Math.round(1000 * (options.clock?.incrementSeconds ?? 0));
    const isTimed = deadline?.kind === 'clock';
    const limit = isTimed
      ? `wtime ${timeOf('white')} btime ${timeOf('black')} winc ${increment} binc ${increment}`
      : `movetime ${this.moveMs}`;
    const shuffling = `setoption name UCI_Chess960 value ${VARIANTS[options.rules].isShuffled}`;
    await this.#ask([...(this.#canShuffle ? [shuffling] : []), 'isready'], /^(readyok)/);
    const position = [
      'position fen',
      startOf(options, view),
      ...(moves.length > 0 ? ['moves', ...moves] : []),
    ];
    // The position comes from the server and goes into a command, so it must stay one line.
    const commands = [position.join(' ').replace(/[^\w/ -]/g, ''), `go ${limit}`];
    return this.#ask(commands, /^bestmove\s+(\S{1,64})/, isTimed ? deadline.at - now : this.moveMs);
  }

  stop(): void {
    this.#process.kill('SIGKILL');
    this.#process.stdout.destroy();
  }

  async #ask(commands: string[], answer: RegExp, allowedMs = 0): Promise<string> {
    let end = () => {};
    const answered = new Promise<string>((resolve, reject) => {
      const silence = new CliError(this.reader.t('engine.silent', { path: this.path }));
      const timer = setTimeout(reject, allowedMs + TIMEOUT_MS, silence);
      const hear = (line: string) => {
        const [, found] = answer.exec(line.trim()) ?? [];
        if (found) resolve(found);
      };
      this.#lines.on('line', hear);
      end = () => {
        clearTimeout(timer);
        this.#lines.off('line', hear);
      };
    });
    this.#process.stdin.write(`${commands.join('\n')}\n`);
    return Promise.race([answered, this.gone]).finally(end);
  }
}
