import { type Answer, type Failure, isFailure, refuse } from '@turnhall/shared/protocol/errors';
import { isRoomCode } from '@turnhall/shared/protocol/room-code';
import type { CheckedRequest } from '@turnhall/shared/protocol/schemas';
import { VersionedLog } from '../log/versioned-log.ts';
import { blameRoom, RoomFault } from '../system/errors.ts';
import type { Context } from './context.ts';
import { checkGame } from './decide/input.ts';
import { openRoom } from './decide/room.ts';
import { LiveRoom } from './live-room.ts';
import { makeCreated } from './rows.ts';

const SWEPT_AT_ONCE = 500;

/** All the rooms of a server: it makes them, loads each once on demand, and unloads the idle ones. */
export class RoomRegistry {
  readonly #rooms = new Map<string, LiveRoom>();
  readonly #loading = new Map<string, Promise<boolean>>();

  constructor(private readonly context: Context) {}

  get loaded(): number {
    return this.#rooms.size;
  }

  isWatched(code: string): boolean {
    return this.#rooms.get(code)?.isWatched ?? false;
  }

  async create(
    host: string,
    request: CheckedRequest<'room:create'> & { quick?: true },
  ): Promise<Answer<{ room: string }>> {
    const { games, store, entropy, clock } = this.context;
    const checked = checkGame(games, request);
    if (isFailure(checked)) return checked;
    const { game, options } = checked;
    const { listed, quick, id } = request;
    for (;;) {
      const code = entropy.roomCode();
      const room = openRoom(game, {
        code,
        options,
        listed,
        quick,
        host,
        at: clock.now(),
        seed: entropy.seed(),
      });
      if ((await store.commit({ entries: [], created: makeCreated(room, id) })) === 'stored') {
        if (listed) this.context.listingChanged();
        return { ok: true, room: code };
      }
      // Either this creation was sent before, or the code is taken and another is drawn.
      const earlier = id === undefined ? undefined : await store.rooms.createdBy(host, id);
      if (earlier !== undefined) return { ok: true, room: earlier };
    }
  }

  /** `task` gets the room's only copy, and must queue its work at once: a busy room is never unloaded. */
  use<Result>(code: string, task: (room: LiveRoom) => Promise<Result>): Promise<Result | Failure> {
    const room = this.#rooms.get(code);
    if (room) return room.isPastKeeping ? Promise.resolve(refuse('no-room')) : task(room);
    if (!isRoomCode(code)) return Promise.resolve(refuse('no-room'));
    return this.#load(code).then((exists) => (exists ? this.use(code, task) : refuse('no-room')));
  }

  /** Fires what is due, in rooms that are not loaded too, and unloads the idle ones. */
  async sweep(): Promise<void> {
    const now = this.context.clock.now();
    const due = new Set(await this.context.store.rooms.due(now, SWEPT_AT_ONCE));
    const idle: string[] = [];
    for (const [code, room] of this.#rooms) {
      if (room.processor.needsSettling(now)) due.add(code);
      else if (room.isIdle(now)) idle.push(code);
    }
    await this.#forEach(due, (code) => this.use(code, (room) => room.processor.wake()));
    await this.#forEach(idle, (code) => this.#unload(code));
  }

  /** The rooms that this node shows, and so hears of from the others. */
  followed(): [string, LiveRoom][] {
    return [...this.#rooms].filter(([, room]) => room.replicator?.isOpen);
  }

  /** Finds the changes whose notes never came, and forgets the viewers of nodes that have died. */
  async reconcile(): Promise<void> {
    const followed = this.followed();
    for (const [, room] of followed) room.forgetDeadNodes();
    const { log } = this.context.store;
    const arePast = await Promise.all(followed.map(([code, { v }]) => log.isPast(code, v)));
    const stale = followed.filter((_, index) => arePast[index]).map(([code]) => code);
    await this.#forEach(stale, (code) => this.use(code, (room) => room.version()));
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#loading.values());
    for (const room of this.#rooms.values()) room.stop();
    await this.#forEach(this.#rooms.keys(), async (code) => this.#rooms.get(code)?.rest());
    for (const room of this.#rooms.values()) room.stop();
    this.#rooms.clear();
  }

  /** One room's failure is logged, and keeps no other waiting. */
  async #forEach(codes: Iterable<string>, task: (code: string) => Promise<unknown>): Promise<void> {
    const attempt = (room: string) =>
      task(room).catch((err) => this.context.log.warn({ err, room }, 'A room could not be looked after'));
    await Promise.all([...codes].map(attempt));
  }

  #load(code: string): Promise<boolean> {
    let loading = this.#loading.get(code);
    if (!loading) {
      loading = VersionedLog.load(this.context, code)
        .then((ledger) => {
          if (ledger) this.#rooms.set(code, new LiveRoom(this.context, ledger));
          return ledger !== undefined;
        })
        .catch(async (error) => {
          const fault = blameRoom(error, code, this.context.log);
          if (fault instanceof RoomFault) await this.context.store.rooms.park(code);
          throw fault;
        })
        .finally(() => this.#loading.delete(code));
      this.#loading.set(code, loading);
    }
    return loading;
  }

  async #unload(code: string): Promise<void> {
    const room = this.#rooms.get(code);
    await room?.rest();
    // Someone may have come while the snapshot was being written.
    if (!room?.isIdle(this.context.clock.now())) return;
    room.stop();
    this.#rooms.delete(code);
  }
}
