import type { HeroSeat, Weapon } from '@turnhall/shared/games/heroes/cast';
import { rageOf } from '@turnhall/shared/games/heroes/damage';
import type { AttackEvent, Fight, HeroesEvent } from '@turnhall/shared/games/heroes/fight';
import { NUMBERS } from '@turnhall/shared/games/heroes/numbers';
import { isRoomEvent } from '@turnhall/shared/protocol/room-words';
import type { Versioned } from '@turnhall/shared/protocol/state';

export type FightEvent = Versioned<HeroesEvent>;

// A room's data is typed for any game. The server has checked it, so these need only tell it apart.

export function isFight(view: object | undefined): view is Fight {
  return view !== undefined && 'units' in view && 'round' in view;
}

export function isFightEvent(event: Versioned): event is FightEvent {
  return !isRoomEvent(event);
}

/** A fight at one moment, and all that led to it. */
export interface Story {
  fight: Fight;
  events: readonly FightEvent[];
}

/** What an attack really struck with: a weapon that was only dropped does not count. */
export function strikerOf({ manner, weapon }: AttackEvent): Weapon | 'fist' {
  return weapon && manner !== 'hit' ? weapon : 'fist';
}

/** Whether this attack was softened for being the fight's first action. */
export function wasOpening({ fight, events }: Story, attack: Versioned<AttackEvent>): boolean {
  const isFirst = !events.some(({ type, v }) => v < attack.v && (type === 'attack' || type === 'guard'));
  return isFirst && NUMBERS[fight.rules].openingPercent < 100;
}

function hpBefore({ events }: Story, seat: HeroSeat, v: number): number | undefined {
  return events
    .flatMap((event) => (event.v < v && 'hp' in event && event.target === seat ? event.hp : []))
    .at(-1);
}

/** What rage added to the attacker's power at the time. */
export function rageBehind(story: Story, { seat, v }: Versioned<AttackEvent>): number {
  const fighter = story.fight.units[seat];
  return fighter ? rageOf(story.fight, { ...fighter, hp: hpBefore(story, seat, v) ?? fighter.maxHp }) : 0;
}
