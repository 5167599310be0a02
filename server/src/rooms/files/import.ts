import { setTimeout as sleep } from 'node:timers/promises';
import type { Game, ImportFault } from '@turnhall/shared/contract/game';
import { type ApiError, type Failure, fail } from '@turnhall/shared/protocol/errors';
import { refuse } from '@turnhall/shared/protocol/refusals';
import { IMPORTED_PLAYER } from '@turnhall/shared/protocol/state';
import type { Limiter } from '../../limits/limiter.ts';
import { makeCreated } from '../../log/entries.ts';
import type { Commit, CommitResult } from '../../storage/commit.ts';
import { SerialQueue } from '../../system/serial-queue.ts';
import { removeRooms } from '../clean-up.ts';
import { openRoom, type Room } from '../decide/room.ts';
import type { RoomContext } from '../room-model.ts';
import type { RoomRegistry } from '../room-registry.ts';
import { importFormatOf } from './document.ts';
import type { CheckedGame } from './file-tasks.ts';

const REST_FACTOR = 3;
const LONGEST_REST_MS = 50;

export type ImportResult =
  { room: string; duplicate?: true } | { error: ApiError & { game: number; line: number; move?: string } };

export interface ImportJob {
  /** It is handed to the file thread, and is empty afterwards. */
  bytes: Uint8Array<ArrayBuffer>;
  charset?: string;
  host: string;
  address: string;
  /** Told after each batch. */
  onProgress(done: number, total: number): void;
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

function endedRoom(game: Game, opened: Room, checked: CheckedGame): Room {
  const { moves, names, state, outcome, tags, clocks, playedOn } = checked;
  const seats = game.seats.map(({ id, team }) => [
    id,
    { team, player: { id: IMPORTED_PLAYER + id, name: names[id] ?? '?' } },
  ]);
  return {
    ...opened,
    v: moves + 2,
    status: 'ended',
    seats: Object.fromEntries(seats),
    turn: moves + 1,
    play: state,
    outcome,
    clocks,
    imported: tags,
    playedOn,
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
    const game = games.findLast(importFormatOf);
    if (!game) return fail('not-found', 'No game on this server can be imported.');
    const { maxImportGames: mostGames, maxVariationDepth: deepestVariation } = settings;
    const id = ++this.#uploads;
    const { host, bytes, charset } = job;
    const mostMoves =
      settings.rateLimits === 'on' ? settings.rateAddressImportedMoves : Number.POSITIVE_INFINITY;
    const upload = { id, game: game.id, host, bytes, charset, mostGames, mostMoves, deepestVariation };
    const total = await files.run('openImport', upload, [bytes.buffer]);
    if (!total)
      return fail(
        'illegal-action',
        'The file is not in UTF-8, or not in the charset that was named. Name its encoding in the Content-Type, as in "charset=windows-1252" or "charset=euc-kr".',
        'unknown-encoding',
      );
    try {
      if (total.games > mostGames)
        return fail('too-large', `A file may hold at most ${mostGames} games.`, 'too-many-games');
      if (total.size > mostMoves)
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
      const result = await this.#store(game, checked, job.host);
      if (!result.duplicate) {
        stored.push({ code: result.room, v: 0 });
        unspent.games -= 1;
        unspent.size -= checked.size;
      }
      return { ...result, ...checked.summary };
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
      if (batch.length === 0) break;
      job.onProgress(games.length, total.games);
    }
    return { games };
  }

  /** Moves wait behind a write, so while others may be playing, it is followed by a rest. */
  async #commit(commit: Commit): Promise<CommitResult> {
    const startedAt = performance.now();
    const result = await this.context.store.commit(commit);
    if (this.rooms.loaded > 0)
      await sleep(Math.min(LONGEST_REST_MS, REST_FACTOR * (performance.now() - startedAt)));
    return result;
  }

  async #store(game: Game, checked: CheckedGame, host: string): Promise<{ room: string; duplicate?: true }> {
    const { clock, entropy, store } = this.context;
    const { options, identity, document } = checked;
    for (;;) {
      const earlier = await store.snapshots.createdBy('room', identity.creator, identity.id);
      if (earlier) return { room: earlier, duplicate: true };
      const code = entropy.roomCode();
      const opened = openRoom(game, { code, options, listed: false, host, at: clock.now(), seed: '' });
      const created = [makeCreated(this.rooms.model, endedRoom(game, opened, checked), identity)];
      const result = await this.#commit({ entries: [], created, rows: { documents: [{ code, document }] } });
      if (result === 'stored') return { room: code };
    }
  }

  /** Takes a game away for good, if this player imported it. */
  async remove(code: string, player: string): Promise<Failure | undefined> {
    const room = (await this.context.store.snapshots.hasAny([code]))
      ? await this.rooms.peek(code)
      : undefined;
    // Someone else's is not told apart from one that is not there, so that codes cannot be tried here.
    if (!room?.imported || room.host !== player) return refuse('no-room');
    await this.context.store.rooms.remove([code]);
    this.rooms.forget(player, code);
    return undefined;
  }
}
