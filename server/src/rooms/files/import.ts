import { setTimeout as sleep } from 'node:timers/promises';
import type { Game, ImportFault } from '@turnhall/shared/contract/game';
import { type ApiError, type Failure, fail, refuse } from '@turnhall/shared/protocol/errors';
import { IMPORTED_PLAYER } from '@turnhall/shared/protocol/state';
import type { Limiter } from '../../limits/limiter.ts';
import { makeCreated, makeSaved, SLICE_ROWS } from '../../log/entries.ts';
import type { Commit, CommitResult } from '../../storage/commit.ts';
import { SerialQueue } from '../../system/serial-queue.ts';
import { removeRooms } from '../clean-up.ts';
import { openRoom, type Room } from '../decide/room.ts';
import type { RoomContext } from '../room-model.ts';
import type { RoomRegistry } from '../room-registry.ts';
import { type CheckedGame, readerOf } from './file-tasks.ts';

const REST_FACTOR = 3;
const LONGEST_REST_MS = 50;

export type ImportResult =
  { room: string } | { error: ApiError & { game: number; line: number; move?: string } };

export interface ImportJob {
  /** It is handed to the file thread, and is empty afterwards. */
  bytes: Uint8Array<ArrayBuffer>;
  host: string;
  address: string;
  /** Told after each batch. Returning false stops the import; what is stored by then stays. */
  onProgress(done: number, total: number): boolean;
}

/** What an import counts for against its address's quotas. */
interface Cost {
  games: number;
  size: number;
}

function toError({ reason, message, line, move }: ImportFault, game: number): ImportResult {
  const where = `Game ${game}, line ${line}${move ? `, at “${move}”` : ''}`;
  return { error: { code: 'bad-request', reason, message: `${where}: ${message}`, game, line, move } };
}

/** The snapshot is of the last version, so the entries of its log are read but never played again. */
function endedRoom(game: Game, opened: Room, { rows, names, state, outcome, tags }: CheckedGame): Room {
  const seats = game.seats.map(({ id, team }) => [
    id,
    { team, player: { id: IMPORTED_PLAYER + id, name: names[id] ?? '?' } },
  ]);
  return {
    ...opened,
    v: rows.length,
    status: 'ended',
    seats: Object.fromEntries(seats),
    turn: rows.length - 1,
    play: state,
    outcome,
    imported: tags,
  };
}

/** Makes each game of a file an ended, unlisted room. A bad game gets an error, and the others still come in. */
export class Importer {
  /** All imports together write one batch at a time, so that live games never share a commit with more. */
  readonly #writes = new SerialQueue();
  #uploads = 0;

  constructor(
    private readonly context: RoomContext,
    private readonly rooms: RoomRegistry,
    private readonly limiter: Limiter,
  ) {}

  async import(job: ImportJob): Promise<{ games: ImportResult[] } | Failure> {
    const { games, files, settings } = this.context;
    const game = games.findLast(readerOf);
    if (!game) return fail('not-found', 'No game on this server can be imported.');
    const { maxImportGames: mostGames, maxVariationDepth: deepestVariation } = settings;
    const id = ++this.#uploads;
    const upload = { id, game: game.id, bytes: job.bytes, mostGames, deepestVariation };
    const total = await files.run('openImport', upload, [job.bytes.buffer]);
    try {
      if (total.games > mostGames)
        return fail('too-large', `A file may hold at most ${mostGames} games.`, 'too-many-games');
      const mostMoves = settings.rateAddressImportedMoves;
      if (settings.rateLimits === 'on' && total.size > mostMoves)
        return fail(
          'too-large',
          `A file may hold at most ${mostMoves} moves, a day's worth.`,
          'too-many-moves',
        );
      return await this.#storeWithinQuota(game, id, job, total);
    } finally {
      await files.run('closeImport', id);
    }
  }

  /** The whole file must fit, so that none comes in by halves. Only what is stored stays spent. */
  async #storeWithinQuota(game: Game, id: number, job: ImportJob, total: Cost) {
    const { limiter } = this;
    const unspent = { ...total };
    const [tooManyGames, tooManyMoves] = await Promise.all([
      limiter.spend('rateAddressImportedGames', job.address, total.games),
      limiter.spend('rateAddressImportedMoves', job.address, total.size),
    ]);
    try {
      return tooManyGames ?? tooManyMoves ?? (await this.#storeAll(game, id, job, total, unspent));
    } finally {
      await limiter.refund('rateAddressImportedGames', job.address, unspent.games);
      await limiter.refund('rateAddressImportedMoves', job.address, unspent.size);
    }
  }

  async #storeAll(game: Game, id: number, job: ImportJob, total: Cost, unspent: Cost) {
    const games: ImportResult[] = [];
    const stored: { code: string; v: number }[] = [];
    const store = async (checked: CheckedGame): Promise<ImportResult> => {
      const room = await this.#store(game, checked, job.host);
      stored.push({ code: room, v: checked.rows.length });
      unspent.games -= 1;
      unspent.size -= checked.size;
      return { room, ...checked.summary };
    };
    while (games.length < total.games) {
      const batch = await this.context.files.run('readImport', id);
      const results = () =>
        batch.map((each, index) =>
          'reason' in each ? toError(each, games.length + index + 1) : store(each),
        );
      games.push(...(await this.#writes.run(() => Promise.all(results()))));
      // The erasure of a player who was deleted meanwhile may have come too early to find these.
      if (!(await this.context.store.players.byId(job.host))) {
        await removeRooms(this.context, stored);
        return refuse('bad-token');
      }
      if (batch.length === 0 || !job.onProgress(games.length, total.games)) break;
    }
    return { games };
  }

  /** Writing takes the event loop, so while others may be playing, it is followed by a rest. */
  async #commit(commit: Commit): Promise<CommitResult> {
    const startedAt = performance.now();
    const result = await this.context.store.commit(commit);
    if (this.rooms.loaded > 0)
      await sleep(Math.min(LONGEST_REST_MS, REST_FACTOR * (performance.now() - startedAt)));
    return result;
  }

  async #store(game: Game, checked: CheckedGame, host: string): Promise<string> {
    const { clock, entropy } = this.context;
    for (;;) {
      const [code, at] = [entropy.roomCode(), clock.now()];
      const opened = openRoom(game, { code, options: checked.options, listed: false, host, at, seed: '' });
      const room = endedRoom(game, opened, checked);
      const rows = checked.rows.map((row, index) => ({
        code,
        v: index + 1,
        at,
        sender: null,
        command_id: null,
        ...row,
      }));
      // A long game is written in parts. Until the last it is stored as a closed lobby, which is in no list and is
      // cleared away if the rest never comes.
      const entries = rows.splice(0, SLICE_ROWS);
      const created = makeCreated(
        this.rooms.model,
        rows.length === 0 ? room : { ...opened, status: 'ended' },
        {
          creator: host,
        },
      );
      if ((await this.#commit({ entries, created: [created] })) === 'conflict') continue;
      while (rows.length > 0) {
        const part = rows.splice(0, SLICE_ROWS);
        await this.#commit({
          entries: part,
          saved: rows.length === 0 ? makeSaved(this.rooms.model, room) : undefined,
        });
      }
      return code;
    }
  }
}
