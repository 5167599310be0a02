import { type Answer, type Failure, isFailure } from '@turnhall/shared/protocol/errors';
import { isEqual } from '@turnhall/shared/protocol/merge-patch';
import type { CheckedRequest } from '@turnhall/shared/protocol/schemas';
import { peopleOf, quickSeatFor, reservedFor, teamOf } from '@turnhall/shared/protocol/seating';
import type { RoomSummary } from '@turnhall/shared/protocol/state';
import { LogFault } from '../system/errors.ts';
import { SerialQueue } from '../system/serial-queue.ts';
import { checkGame } from './decide/input.ts';
import type { LiveRoom } from './live-room.ts';
import type { RoomContext } from './room-model.ts';
import type { RoomRegistry } from './room-registry.ts';

/** How long a host has to arrive in their lobby, before its being empty means that they have left. */
const ARRIVAL_MS = 5000;
/** How long a guest has to sit, before the lobby is offered to the next person. */
const GUEST_SEAT_MS = 10_000;
const LOBBIES_LOOKED_AT = 200;

type Lobby = Pick<RoomSummary, 'quick' | 'status' | 'options' | 'host' | 'seats' | 'paused'> & {
  banned?: string[];
};

/** Whether it is a quick lobby with these options, in which this player is the host or would be the only guest. */
function suits(lobby: Lobby, player: string, options: object): boolean {
  if (!lobby.quick || lobby.status !== 'lobby' || !isEqual(lobby.options, options)) return false;
  if (lobby.host === player) return true;
  if (lobby.paused !== undefined) return false;
  const isPromised = Object.values(lobby.seats).some(({ reserved }) => reserved && reserved.id !== player);
  return (
    !isPromised &&
    !lobby.banned?.includes(player) &&
    peopleOf(lobby.seats).every(({ id }) => id === lobby.host)
  );
}

/**
 * Brings together two people who want the same game: it arranges a lobby for the first, and reserves a seat in it
 * for the second. Its queue is the list of lobbies, so every node shares it.
 */
export class QuickPlay {
  /** Or two who ask together would each open a lobby. On different nodes they still may, and meet by asking again. */
  readonly #queue = new SerialQueue();

  constructor(
    private readonly context: RoomContext,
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
    const { game, options } = wish;
    return this.#queue.run(async () => {
      const waiting = await this.#findWaiting(player, game.id, options);
      if (waiting) return { ok: true, room: waiting };
      const refusal = await mayOpen();
      if (refusal) return refusal;
      const lobby = { options, listed: true, quick: true, host: player } as const;
      return { ok: true, room: await this.rooms.arrange(game, lobby, { creator: player, id: request.id }) };
    });
  }

  async #findWaiting(player: string, game: string, options: object): Promise<string | undefined> {
    const { rooms } = await this.context.store.rooms.listed(
      { game, status: 'lobby' },
      { limit: LOBBIES_LOOKED_AT },
    );
    for (const lobby of rooms.toReversed().filter((each) => suits(each, player, options))) {
      try {
        if ((await this.rooms.use(lobby.room, (room) => this.#holdSeat(room, player, options))) === true)
          return lobby.room;
      } catch (error) {
        // Or one damaged lobby would end quick play for everyone who wants that game.
        if (!(error instanceof LogFault)) throw error;
      }
    }
    return undefined;
  }

  /** Returns whether the player now has a place there. The room has the last word, since the list may be a moment old. */
  async #holdSeat(live: LiveRoom, id: string, options: object): Promise<boolean> {
    const { clock, store } = this.context;
    const { state } = await live.state(undefined);
    if (!suits(state, id, options)) return false;
    if (state.host === id) return live.renewSearchOf(id).then(() => true);
    if (await live.endIfAbandoned('lobby', clock.now() - ARRIVAL_MS)) return false;
    if (reservedFor(state.seats, id).length > 0) return true;
    const player = { id, name: await store.players.nameOf(id) };
    // The host may be sitting down on another node just now, in which case the first attempt loses its version.
    for (let isWanted = true; isWanted; ) {
      const isReserved = await live.intervene((room) => {
        const seat = suits(room, id, options) && !teamOf(room.seats, id) && quickSeatFor(room.code, room, id);
        isWanted = Boolean(seat);
        return seat ? { type: 'reserve', seat, player, until: clock.now() + GUEST_SEAT_MS } : undefined;
      });
      if (isReserved) return true;
    }
    return false;
  }
}
