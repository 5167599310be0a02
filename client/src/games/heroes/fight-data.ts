import type { Weapon } from '@turnhall/shared/games/heroes/cast';
import type { AttackEvent, Fight, HeroesEvent } from '@turnhall/shared/games/heroes/fight';
import { isRoomEvent, type Versioned } from '@turnhall/shared/protocol/state';

export type FightEvent = Versioned<HeroesEvent>;

// A room's data is typed for any game. The server has checked it, so these need only tell it apart.

export function isFight(view: object | undefined): view is Fight {
  return view !== undefined && 'units' in view && 'round' in view;
}

export function isFightEvent(event: Versioned): event is FightEvent {
  return !isRoomEvent(event);
}

/** What an attack really struck with: a weapon that was only dropped does not count. */
export function strikerOf({ manner, weapon }: AttackEvent): Weapon | 'fist' {
  return weapon && manner !== 'hit' ? weapon : 'fist';
}
