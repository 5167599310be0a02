import type { Game } from '@turnhall/shared/contract/game';
import { makePatch } from '@turnhall/shared/protocol/merge-patch';
import type { Broadcasts } from '@turnhall/shared/protocol/messages';
import { peopleOf } from '@turnhall/shared/protocol/seating';
import type { RoomState } from '@turnhall/shared/protocol/state';
import type { Change } from '../rooms/decide/input.ts';
import { audienceOf, eventsFor, stateFor } from '../rooms/decide/projection.ts';
import type { Room } from '../rooms/decide/room.ts';

/** One message for any number of viewers. The transport keeps its encodings here, to make each only once. */
export interface Message<Name extends keyof Broadcasts = keyof Broadcasts> {
  name: Name;
  payload: Broadcasts[Name];
  text?: string;
  frame?: Uint8Array;
  /** How many it has been sent to. The first are served at once, and the rest of a crowd in slices. */
  recipients?: number;
}

export interface Viewer {
  /** Absent for someone without a token. */
  readonly player: string | undefined;
  send(message: Message): void;
}

/** Among so few viewers, the order in which they are served makes no difference. */
const FEW = 8;

/** Those who are looking at a room, and what each audience among them was last shown. */
export class Broadcaster {
  readonly viewers = new Set<Viewer>();
  #shown = new Map<string, RoomState>();

  constructor(private readonly game: Game) {}

  /** `room` must be the version last published. */
  stateOf(room: Room, audience: string): RoomState {
    return this.#cached(this.#shown, room, audience);
  }

  /** Sends every viewer this version. Filtering comes before diffing, so a patch cannot hold a secret. */
  publish(before: Room, { room, events }: Change): void {
    const shown = this.#shown;
    this.#shown = new Map();
    const updates = new Map<string, Message>();
    for (const viewer of this.#playersFirst(room)) {
      const is = audienceOf(this.game, room, viewer.player);
      const was = before.seats === room.seats ? is : audienceOf(this.game, before, viewer.player);
      const route = was === is ? is : `${was}>${is}`;
      let update = updates.get(route);
      if (!update) {
        const patch = makePatch(this.#cached(shown, before, was), this.stateOf(room, is));
        const payload = { room: room.code, v: room.v, patch, events: eventsFor(events, room.v, is) };
        update = { name: 'room:update', payload };
        updates.set(route, update);
      }
      viewer.send(update);
    }
  }

  #playersFirst({ seats }: Room): Iterable<Viewer> {
    if (this.viewers.size <= FEW) return this.viewers;
    const seated = new Set<string | undefined>(peopleOf(seats).map(({ id }) => id));
    const players: Viewer[] = [];
    const spectators: Viewer[] = [];
    for (const viewer of this.viewers) (seated.has(viewer.player) ? players : spectators).push(viewer);
    return players.concat(spectators);
  }

  #cached(states: Map<string, RoomState>, room: Room, audience: string): RoomState {
    let state = states.get(audience);
    if (!state) {
      state = stateFor(this.game, room, audience);
      states.set(audience, state);
    }
    return state;
  }
}
