import { changesHp } from '../../battle/unit.ts';
import type { GameEvent } from '../../contract/game.ts';
import { rageOf } from './damage.ts';
import type { AttackEvent, Fight } from './fight.ts';
import { numbersOf } from './numbers.ts';

// An attack's event does not say what went into its damage, but the events before it do.

/** A fight at one moment, and all that led to it. */
export interface Story {
  fight: Fight;
  events: readonly GameEvent[];
}

/** An event that is too new to be in the story comes after all of it. */
export function before({ events }: Story, event: GameEvent): readonly GameEvent[] {
  const index = events.indexOf(event);
  return index < 0 ? events : events.slice(0, index);
}

/** Whether this attack was softened for being the fight's first action. */
export function wasOpening(story: Story, attack: AttackEvent): boolean {
  const isFirst = !before(story, attack).some(({ type }) => type === 'attack' || type === 'guard');
  return isFirst && numbersOf(story.fight).openingPercent < 100;
}

/** What rage added to the attacker's power at the time. */
export function rageBehind(story: Story, attack: AttackEvent): number {
  const fighter = story.fight.units[attack.seat];
  const wound = before(story, attack)
    .filter(changesHp)
    .findLast(({ target }) => target === attack.seat);
  return fighter && wound && !attack.counter ? rageOf(story.fight, { ...fighter, hp: wound.hp }) : 0;
}
