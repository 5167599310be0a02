import type { Body } from '@turnhall/shared/games/planets/cast';
import type { PlanetsEvent, PlanetsView } from '@turnhall/shared/games/planets/war';
import { isRoomEvent } from '@turnhall/shared/protocol/room-words';
import type { Versioned } from '@turnhall/shared/protocol/state';

/** Anyone in the sky: a body with a seat, or a visitor. */
export type Character = Body | 'sun' | 'blackhole';

export type WarEvent = Versioned<PlanetsEvent>;

// A room's data is typed for any game. The server has checked it, so these need only tell it apart.

export function isWarView(view: object | undefined): view is PlanetsView {
  return view !== undefined && 'units' in view && 'first' in view;
}

export function isWarEvent(event: Versioned): event is WarEvent {
  return !isRoomEvent(event);
}
