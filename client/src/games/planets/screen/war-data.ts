import type { Body } from '@turnhall/shared/games/planets/cast';
import { isDebris, type PlanetsEvent, type PlanetsView } from '@turnhall/shared/games/planets/war';
import { isRoomEvent, type Versioned } from '@turnhall/shared/protocol/state';
import type { Health } from '../../battle/unit/hp-bar.tsx';
import { warWords } from './words.ts';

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

export function healthOf(view: PlanetsView, body: Body): Health {
  const { hp, maxHp } = view.units[body];
  return { hp, maxHp, remains: isDebris(view, body) ? warWords.t('effect.debris') : undefined };
}
