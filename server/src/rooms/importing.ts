import { setImmediate as breathe } from 'node:timers/promises';
import type { Game } from '@turnhall/shared/contract/game';
import { type ApiError, type Failure, fail } from '@turnhall/shared/protocol/errors';
import { IMPORTED_PLAYER } from '@turnhall/shared/protocol/state';
import type { ForeignGame, ImportFault } from '@turnhall/shared/record/files';
import { openRoom, type Room } from '../decide/room.ts';
import type { Commit } from '../storage/commit.ts';
import type { Context } from './context.ts';
import { makeCreated } from './rows.ts';

/** About this much is checked and written at a time, so that live games never wait long. */
const STEPS_IN_A_BATCH = 400;

export type ImportResult =
  { room: string } | { error: ApiError & { game: number; line: number; move?: string } };

export interface ImportJob {
  text: string;
  host: string;
  /** Told how many games there are before any is stored, and may refuse them. */
  allow(games: number): Promise<Failure | undefined>;
  /** Told after each batch. Returning false stops the import; what is stored by then stays. */
  onProgress(done: number, total: number): boolean;
}

function toCommit({ clock, entropy }: Context, game: Game, foreign: ForeignGame, host: string): Commit {
  const at = clock.now();
  const code = entropy.roomCode();
  const { steps, outcome, names, tags } = foreign;
  const rows = [
    { command: { type: 'import' }, clock: undefined, events: [{ type: 'start' }] },
    ...steps.map(({ seat, action, clock, events }, index) => ({
      command: { type: 'act', seat, turn: index + 1, action },
      clock,
      events,
    })),
    { command: { type: 'import' }, clock: undefined, events: [{ type: 'end', ...outcome }] },
  ];
  // The snapshot is of the last version, so these entries are read but never played again.
  const room: Room = {
    ...openRoom(game, { code, options: foreign.options, listed: false, host, at, seed: '' }),
    v: rows.length,
    status: 'ended',
    seats: Object.fromEntries(
      game.seats.map(({ id, team }) => [
        id,
        { team, player: { id: IMPORTED_PLAYER + id, name: names[id] ?? '?' } },
      ]),
    ),
    turn: steps.length + 1,
    play: foreign.state,
    outcome,
    imported: tags,
  };
  const entries = rows.map(({ command, clock, events }, index) => ({
    room: code,
    v: index + 1,
    at,
    sender: null,
    command_id: null,
    input: JSON.stringify({ command, clock }),
    events: JSON.stringify(events),
  }));
  return { entries, created: makeCreated(room) };
}

function toError({ reason, message, line, move }: ImportFault, game: number): ImportResult {
  const where = `Game ${game}, line ${line}${move ? `, at “${move}”` : ''}`;
  return { error: { code: 'bad-request', reason, message: `${where}: ${message}`, game, line, move } };
}

/** Makes each game of a file an ended, unlisted room. A bad game gets an error, and the others still come in. */
export async function importGames(
  context: Context,
  job: ImportJob,
): Promise<{ games: ImportResult[] } | Failure> {
  const readerOf = ({ formats }: Game) => Object.values(formats ?? {}).find(({ read }) => read)?.read;
  const game = context.games.findLast(readerOf);
  const read = game && readerOf(game);
  if (!game || !read) return fail('not-found', 'No game on this server can be imported.');

  const { maxImportGames, maxVariationDepth } = context.settings;
  const found: (() => ForeignGame | ImportFault)[] = [];
  for (const next of read(job.text, maxVariationDepth)) {
    if (!next) await breathe();
    else if (found.push(next) > maxImportGames) {
      return fail('too-large', `A file may hold at most ${maxImportGames} games.`, 'too-many-games');
    }
  }

  const refusal = await job.allow(found.length);
  if (refusal) return refusal;

  async function store(foreign: ForeignGame, into: Game): Promise<ImportResult> {
    for (;;) {
      const commit = toCommit(context, into, foreign, job.host);
      const room = commit.created?.room.code ?? '';
      if ((await context.store.commit(commit)) === 'stored') return { room, ...foreign.summary };
    }
  }

  const games: ImportResult[] = [];
  let batch: (ImportResult | Promise<ImportResult>)[] = [];
  let steps = 0;
  for (const [index, check] of found.entries()) {
    const foreign = check();
    batch.push('reason' in foreign ? toError(foreign, index + 1) : store(foreign, game));
    // A room costs about as much as ten steps, and a fault may have come late in its game.
    steps += 'reason' in foreign ? STEPS_IN_A_BATCH / 4 : foreign.steps.length + 10;
    if (steps < STEPS_IN_A_BATCH && index < found.length - 1) continue;
    games.push(...(await Promise.all(batch)));
    [batch, steps] = [[], 0];
    if (!job.onProgress(games.length, found.length)) break;
    await breathe();
  }
  return { games };
}
