import { type Answer, type Failure, isFailure } from '@turnhall/shared/protocol/errors';
import { isEqual } from '@turnhall/shared/protocol/merge-patch';
import type { CheckedRequest } from '@turnhall/shared/protocol/schemas';
import { peopleOf } from '@turnhall/shared/protocol/seating';
import { checkGame } from '../decide/input.ts';
import type { Context } from './context.ts';
import type { Hall } from './hall.ts';
import { Serial } from './serial.ts';

/** How long a host has to arrive in their lobby, before its being empty means that they have left. */
const ARRIVAL_MS = 5000;
const LOBBIES_LOOKED_AT = 200;

/** Brings together two people who want the same game. Its queue is the list of lobbies, so every node shares it. */
export class Matchmaker {
  /** Or two who ask together would each open a lobby. On different nodes they still may, and meet by asking again. */
  readonly #queue = new Serial();

  constructor(
    private readonly context: Context,
    private readonly hall: Hall,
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
      return (await mayOpen()) ?? this.hall.create(player, { ...request, listed: true, quick: true });
    });
  }

  async #findWaiting(player: string, game: string, options: object): Promise<string | undefined> {
    const { store, clock } = this.context;
    const { rooms } = await store.listing.listed({ game, status: 'lobby' }, { limit: LOBBIES_LOOKED_AT });
    for (const lobby of rooms.toReversed()) {
      if (!lobby.quick || !isEqual(lobby.options, options)) continue;
      if (lobby.host === player) return lobby.room;
      if (peopleOf(lobby.seats).some(({ id }) => id !== lobby.host)) continue;
      const isClosed = await this.hall.use(lobby.room, (live) => live.expire(clock.now() - ARRIVAL_MS));
      if (!isClosed) return lobby.room;
    }
    return undefined;
  }
}
