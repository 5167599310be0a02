import type { Game } from '@turnhall/shared/contract/game';
import { makePatch } from '@turnhall/shared/protocol/merge-patch';
import { peopleOf } from '@turnhall/shared/protocol/seating';
import type { RoomState } from '@turnhall/shared/protocol/state';
import type { Change } from '../decide/input.ts';
import { audienceOf, eventsFor, stateFor } from '../decide/projection.ts';
import type { Room } from '../decide/room.ts';
import type { Message, Viewer } from './viewer.ts';

/** Among so few viewers, the order in which they are served makes no difference. */
const FEW = 8;

/** Those who are looking at a room, and what each audience among them was last shown. */
export class Gallery {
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
