import type { Game } from '@turnhall/shared/contract/game';
import { type Answer, type Failure, isFailure } from '@turnhall/shared/protocol/errors';
import { isRoomCode } from '@turnhall/shared/protocol/room-code';
import type { CheckedRequest } from '@turnhall/shared/protocol/schemas';
import type { Creation } from '../log/entries.ts';
import { LogRegistry } from '../log/log-registry.ts';
import type { Arrangement } from './decide/arrangement.ts';
import { checkGame } from './decide/input.ts';
import { LiveRoom } from './live-room.ts';
import { makeRoomModel, openRows, type RoomContext, type RoomTypes } from './room-model.ts';

/** All the rooms of a server. */
export class RoomRegistry extends LogRegistry<RoomTypes, LiveRoom> {
  constructor(protected override readonly context: RoomContext) {
    super(context, makeRoomModel(context), (log) => new LiveRoom(context, log));
  }

  /** Opens a room, and returns its code. A repeated `creation` gets the same room, on any node. */
  async arrange(game: Game, arrangement: Arrangement, creation: Creation): Promise<string> {
    const { entropy, clock } = this.context;
    const code = await this.create(creation, () =>
      openRows(game, arrangement, { code: entropy.roomCode(), seed: entropy.seed(), at: clock.now() }),
    );
    if (arrangement.listed) this.context.listingChanged();
    return code;
  }

  /** Opens a lobby with empty seats, for a player who will be its host. */
  async openLobby(host: string, request: CheckedRequest<'room:create'>): Promise<Answer<{ room: string }>> {
    const checked = checkGame(this.context.games, request);
    if (isFailure(checked)) return checked;
    const arrangement = { options: checked.options, listed: request.listed, host };
    return {
      ok: true,
      room: await this.arrange(checked.game, arrangement, { creator: host, id: request.id }),
    };
  }

  /** What cannot be a code is not worth a query. */
  override use<Result>(code: string, task: (room: LiveRoom) => Promise<Result>): Promise<Result | Failure> {
    return isRoomCode(code) ? super.use(code, task) : Promise.resolve(this.model.notFound);
  }
}
