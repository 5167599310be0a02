import { type Answer, type Failure, isFailure } from '@turnhall/shared/protocol/errors';
import { isEqual } from '@turnhall/shared/protocol/merge-patch';
import type { CheckedRequest } from '@turnhall/shared/protocol/schemas';
import { peopleOf } from '@turnhall/shared/protocol/seating';
import type { RoomState, RoomSummary } from '@turnhall/shared/protocol/state';
import { RoomFault } from '../system/errors.ts';
import { SerialQueue } from '../system/serial-queue.ts';
import type { Context } from './context.ts';
import { checkGame } from './decide/input.ts';
import type { RoomRegistry } from './room-registry.ts';

/** How long a host has to arrive in their lobby, before its being empty means that they have left. */
const ARRIVAL_MS = 5000;
const LOBBIES_LOOKED_AT = 200;

/** Whether it is a quick lobby with these options, in which this player is the host or would be the only guest. */
function suits(lobby: RoomSummary | RoomState, player: string, options: object): boolean {
  if (!lobby.quick || lobby.status !== 'lobby' || !isEqual(lobby.options, options)) return false;
  return lobby.host === player || peopleOf(lobby.seats).every(({ id }) => id === lobby.host);
}

/** Brings together two people who want the same game. Its queue is the list of lobbies, so every node shares it. */
export class QuickPlay {
  /** Or two who ask together would each open a lobby. On different nodes they still may, and meet by asking again. */
  readonly #queue = new SerialQueue();

  constructor(
    private readonly context: Context,
    private readonly rooms: RoomRegistry,
  ) {}

  /** The lobby in which someone has waited longest, which may be the asker's own. `mayOpen` is asked before a new one is made. */
  async match(
    player: string,
    request: CheckedRequest<'room:match'>,
    mayOpen: () => Promise<Failure | undefined>,
  ): Promise<Answer<{ room: string }>> {
    const wish = checkGame(this.context.games, request);
    if (isFailure(wish)) return wish;
    return this.#queue.run(async () => {
      const room = await this.#findWaiting(player, request.game, wish.options);
      if (room) return { ok: true, room };
      return (await mayOpen()) ?? this.rooms.create(player, { ...request, listed: true, quick: true });
    });
  }

  async #findWaiting(player: string, game: string, options: object): Promise<string | undefined> {
    const { listing } = this.context.store;
    const { rooms } = await listing.listed({ game, status: 'lobby' }, { limit: LOBBIES_LOOKED_AT });
    for (const lobby of rooms.toReversed()) {
      if (suits(lobby, player, options) && (await this.#isOpenTo(lobby.room, player, options)))
        return lobby.room;
    }
    return undefined;
  }

  /** The room has the last word: the list knows nothing of bans, and may be a moment old. */
  async #isOpenTo(code: string, player: string, options: object): Promise<boolean> {
    try {
      const verdict = await this.rooms.use(code, async (room) => {
        const { state } = await room.state(undefined);
        if (!suits(state, player, options) || state.banned?.includes(player)) return false;
        return state.host === player || !(await room.expire(this.context.clock.now() - ARRIVAL_MS));
      });
      return verdict === true;
    } catch (error) {
      // Or one damaged lobby would end quick play for everyone who wants that game.
      if (error instanceof RoomFault) return false;
      throw error;
    }
  }
}
