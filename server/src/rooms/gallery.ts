import type { Game } from '@turnhall/shared/contract/game';
import { makePatch } from '@turnhall/shared/protocol/merge-patch';
import type { RoomState } from '@turnhall/shared/protocol/state';
import type { Change } from '../decide/input.ts';
import { audienceOf, eventsFor, stateFor } from '../decide/project.ts';
import type { Room } from '../decide/room.ts';
import type { Message, Viewer } from './viewer.ts';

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
    for (const viewer of this.viewers) {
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

  #cached(states: Map<string, RoomState>, room: Room, audience: string): RoomState {
    let state = states.get(audience);
    if (!state) {
      state = stateFor(this.game, room, audience);
      states.set(audience, state);
    }
    return state;
  }
}
