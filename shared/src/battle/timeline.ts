import type { GameEvent } from '../contract/game.ts';
import type { HpChange } from './unit.ts';

export function changesHp<Event extends GameEvent>(event: Event): event is Event & HpChange {
  return 'target' in event && 'hp' in event;
}

/** Each event, with everyone's HP after it. */
export function withHp<Event extends GameEvent>(
  units: Record<string, { maxHp: number } | undefined>,
  events: readonly Event[],
): { event: Event; hp: Record<string, number> }[] {
  let hp = Object.fromEntries(
    Object.entries(units).flatMap(([id, unit]) => (unit ? [[id, unit.maxHp]] : [])),
  );
  return events.map((event) => {
    if (changesHp(event)) hp = { ...hp, [event.target]: event.hp };
    return { event, hp };
  });
}
