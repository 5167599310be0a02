import type { Game } from '@turnhall/shared/contract/game';
import { type Answer, type Failure, isFailure } from '@turnhall/shared/protocol/errors';
import { isRoomCode } from '@turnhall/shared/protocol/room-code';
import type { CheckedRequest } from '@turnhall/shared/protocol/schemas';
import type { OwnRoom } from '@turnhall/shared/protocol/state';
import { type Creation, nextSlice } from '../log/entries.ts';
import { LogRegistry } from '../log/log-registry.ts';
import type { PageRequest } from '../storage/tables/rooms.ts';
import type { Arrangement } from './decide/arrangement.ts';
import { owedForOutage } from './decide/clocks.ts';
import { checkGame } from './decide/input.ts';
import { isAwaited } from './decide/notices.ts';
import type { Room } from './decide/room.ts';
import { summaryOf } from './decide/views.ts';
import type { ChargeHistory } from './history.ts';
import { LiveRoom } from './live-room.ts';
import { makeRoomModel, openRows, type RoomContext, type RoomTypes } from './room-model.ts';

/** How many rooms of a list are read before other work gets a turn. */
const READ_AT_ONCE = 5;
/** Reading a room for a list counts as much as reading this many versions of its log. */
const VERSIONS_A_ROOM = 20;

/** All the rooms of a server. */
export class RoomRegistry extends LogRegistry<RoomTypes, LiveRoom> {
  constructor(protected override readonly context: RoomContext) {
    const model = makeRoomModel(context, (code, player) => this.findLoaded(code)?.isLooking(player) === true);
    super(context, model, (log) => new LiveRoom(context, log));
  }

  /** Opens a room, and returns its code. A repeated `creation` gets the same room, on any node. */
  async arrange(game: Game, arrangement: Arrangement, creation: Creation): Promise<string> {
    const { entropy, clock } = this.context;
    let opened: Room | undefined;
    const code = await this.create(creation, () => {
      const fresh = { code: entropy.roomCode(), seed: entropy.seed(), at: clock.now() };
      const rows = openRows(game, arrangement, fresh);
      opened = rows.state;
      return rows;
    });
    if (arrangement.listed) this.context.listingChanged();
    if (opened?.code === code) this.context.inboxNews.note(opened);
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

  /** A page of a player's own rooms. Lists do not follow every move, so each running game is read as it stands. */
  async unfinishedOf(player: string, request: PageRequest, charge?: ChargeHistory) {
    const page = await this.context.store.rooms.ofPlayer(player, false, request);
    const refusal = charge?.(VERSIONS_A_ROOM * page.rooms.length);
    if (refusal) return refusal;
    const rooms: OwnRoom[] = [];
    for (const [index, summary] of page.rooms.entries()) {
      if (index % READ_AT_ONCE === READ_AT_ONCE - 1) await nextSlice(this.context, charge?.address);
      const room = await this.peek(summary.room);
      rooms.push(room ? this.#ownRow(room, player) : { ...summary, yourTurn: false });
    }
    return { ...page, rooms };
  }

  /** Whether the player has this room in front of them, or nothing if only another node can tell. */
  async isLooking(code: string, player: string): Promise<boolean | undefined> {
    const known = this.findLoaded(code)?.isLooking(player);
    return known ?? ((await this.context.bus?.listenersOf(code)) ? undefined : false);
  }

  /** Drops what this node's memory holds of a deleted player, or only of one game that they imported and have removed. */
  forget(player: string, code?: string): void {
    for (const room of code === undefined ? this.allLoaded() : [this.findLoaded(code)]) room?.forget(player);
  }

  #ownRow(room: Room, player: string): OwnRoom {
    const { model, context } = this;
    const yourTurn = isAwaited(room, player);
    const owedMs = owedForOutage(room, context.uptime.downtimeSince(room.at));
    return {
      ...summaryOf(room),
      yourTurn,
      deadline: room.deadline && { ...room.deadline, at: room.deadline.at + owedMs },
      turn: room.turn,
      looking: this.findLoaded(room.code)?.isLooking(player) || undefined,
      view: yourTurn ? model.viewOf(room, model.audienceOf(room, player)).view : undefined,
    };
  }

  /** What cannot be a code is not worth a query. */
  override use<Result>(code: string, task: (room: LiveRoom) => Promise<Result>): Promise<Result | Failure> {
    return isRoomCode(code) ? super.use(code, task) : Promise.resolve(this.model.notFound);
  }
}
